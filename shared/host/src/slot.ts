import { createElement, type ReactNode } from 'react';
import { service } from './installed-services';

export interface SlotProps {
  name: string;
}

/** Mounts, in order, all that the live remotes offer for this slot. */
export function Slot(props: SlotProps): ReactNode {
  return createElement(service('Slot'), props);
}
