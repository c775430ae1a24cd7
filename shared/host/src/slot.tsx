import type { ReactNode } from 'react';
import { services } from './installed-services';

export interface SlotProps {
  name: string;
}

/** Mounts, in order, all that the live remotes offer for this slot. */
export function Slot(props: SlotProps): ReactNode {
  const host = services();
  return <host.Slot {...props} />;
}
