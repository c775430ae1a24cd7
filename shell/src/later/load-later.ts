import { create } from 'zustand';
import type * as Later from './later';

/** Holds nothing until `loadLater` has succeeded. */
export const useLater = create<{ later?: typeof Later }>(() => ({}));

/** After a failure, the next call tries again. */
export async function loadLater(): Promise<typeof Later> {
  const later = await import(/* webpackChunkName: "later" */ './later');
  useLater.setState({ later });
  return later;
}
