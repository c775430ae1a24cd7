/*
 * Inlined in every page, so that the site's files and the first screen's remotes download
 * beside the shell. It holds nothing of a site, so a policy can allow it by hash.
 */

import type { RemoteList } from '@bananas/site/remote-list';
import { chooseReleases } from '../remotes/choose-release';
import { preload, releaseFiles } from '../remotes/loading/release-files';
import { isReturning, isShownFirst } from '../remotes/shown-first';

const config = fetch('/config.json', { cache: 'no-cache' });
const remotes = fetch('/remotes.json', { cache: 'no-cache' });
window.earlyFetches = { 'config.json': config, 'remotes.json': remotes };

// The pre-rendered hero is not a collector's first screen, and would only flash.
document.documentElement.toggleAttribute('data-returning', isReturning());

async function preloadFirstScreen(response: Response): Promise<void> {
  const list: RemoteList = await response.clone().json();
  for (const row of chooseReleases(list).filter((each) => isShownFirst(each, location))) {
    const { first, hashes } = releaseFiles(row);
    for (const url of first) preload(url, hashes.get(url));
  }
}

// The shell meets the same failures later, and reports them.
void Promise.allSettled([config, remotes.then(preloadFirstScreen)]);
