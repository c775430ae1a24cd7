import { createElement, type ReactNode } from 'react';
import type { SlotProps } from './api-types';
import { service } from './installed-services';

/** Mounts, in order, all that the live remotes offer for this slot. */
export function Slot(props: SlotProps): ReactNode {
  return createElement(service('Slot'), props);
}
