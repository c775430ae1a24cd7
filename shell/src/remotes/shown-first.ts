/* The boot script holds this file too, so it imports no library. */

import type { Remote } from '@bananas/site/remote-list';
import { routesOverlap } from '@bananas/site/routes';
import { readStored } from '../wallet/wallet-storage';

/** The wallet's store is not there yet when the boot script asks. */
export function isReturning(): boolean {
  return readStored('walletAccount') !== null;
}

/** Whether a remote is on the first screen that this address opens. */
export function isShownFirst(
  { routes, slots }: Remote,
  { pathname, hash }: Pick<URL, 'pathname' | 'hash'>,
): boolean {
  const page = pathname.replace(/\/$/, '');
  if (page) return routes.some(({ path }) => routesOverlap(path, page));
  const top = isReturning() ? 'today' : 'hero.actions';
  return slots.some(({ slot, anchor }) => (hash ? `#${anchor}` === hash : slot === top));
}
