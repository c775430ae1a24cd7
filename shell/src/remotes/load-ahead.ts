import type { Remote } from '@bananas/site/remote-list';
import { loadEarly, loadRemote, remoteStore } from './remote-store';
import { isShownFirst } from './shown-first';

/** A finger is over a link from the moment that it touches it. */
const SIGNS_OF_USE = ['pointerover', 'focusin'];

/** Long enough to start a remote that has already arrived, which then needs no placeholder drawn. */
const FIRST_DRAW_WAIT_MS = 100;

function firstScreenOf(address: Pick<URL, 'pathname' | 'hash'>): Remote[] {
  return remoteStore.getState().remotes.filter((remote) => isShownFirst(remote, address));
}

/**
 * Starts this page's remotes, and another page's when its link is about to be used. Resolves when
 * React should draw.
 */
export function loadAhead(): Promise<unknown> {
  for (const type of SIGNS_OF_USE) {
    document.addEventListener(type, ({ target }) => {
      const link = target instanceof Element ? target.closest('a[href]') : null;
      if (link instanceof HTMLAnchorElement && link.origin === location.origin) {
        for (const remote of firstScreenOf(link)) void loadEarly(remote);
      }
    });
  }
  const waited = new Promise((resolve) => setTimeout(resolve, FIRST_DRAW_WAIT_MS));
  return Promise.race([Promise.all(firstScreenOf(location).map(loadRemote)), waited]);
}
