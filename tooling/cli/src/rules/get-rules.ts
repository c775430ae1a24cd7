import { currentRules } from '@bananas/breeding/server';
import { type BackendOptions, withBackend } from '../with-backend';

/** Prints nothing but the JSON, so that it can be saved, edited and set. */
export async function getRules(options: BackendOptions): Promise<void> {
  console.log(JSON.stringify(await withBackend(options, currentRules), null, 2));
}
