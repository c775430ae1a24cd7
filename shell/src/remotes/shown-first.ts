/* The boot script holds this file too, so it imports no library. */

import type { RemoteListJson } from '@bananas/site/remote-list';
import { routesOverlap } from '@bananas/site/routes';

type Row = Pick<RemoteListJson['remotes'][number], 'routes' | 'routesWithParams' | 'slots'>;

/** Whether a remote is on the first screen that this address opens. */
export function isShownFirst(
  { routes, routesWithParams = [], slots }: Row,
  { pathname, hash }: Pick<URL, 'pathname' | 'hash'>,
): boolean {
  const page = pathname.replace(/\/$/, '');
  if (page) return [...routes, ...routesWithParams].some(({ path }) => routesOverlap(path, page));
  return slots.some(({ slot, anchor }) => (hash ? `#${anchor}` === hash : slot === 'hero.actions'));
}
