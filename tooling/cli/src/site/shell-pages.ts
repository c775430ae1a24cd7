import { SHELL } from '@bananas/build/apps';
import { FALLBACK_PAGE, HOME_PAGE } from '@bananas/site/hosting-policy';
import { withPagePolicy } from '@bananas/site/page-policy';
import { findRelease } from './history';
import type { Build } from './read-build';
import { readSnapshot, toJson } from './read-site';
import { downloadBuild, isHashed } from './release-files';
import type { Store } from './store/store';

const PAGES = [HOME_PAGE, FALLBACK_PAGE];

const withPolicy = (page: Uint8Array): Buffer =>
  Buffer.from(withPagePolicy(new TextDecoder().decode(page)));

/** A live page of format 1 or 2 has no policy of its own, and the host's rules count on one. */
export async function protectLivePages(store: Store): Promise<void> {
  for (const path of PAGES) {
    const page = await store.read(path);
    if (!page) continue;
    const bytes = withPolicy(page.bytes);
    if (!bytes.equals(page.bytes)) await store.writeIfUnchanged(path, bytes, page.version);
  }
}

/**
 * Puts a shell's pages at the site's root. Each works alone with its hashed files, so they need
 * not change in one step. If another shell was chosen meanwhile, that one's pages are written last.
 */
export async function showChosenShell(store: Store, build: Build): Promise<void> {
  for (const [path, bytes] of build.files) {
    if (isHashed(path) || path === 'shell.json') continue;
    await store.write(path, PAGES.includes(path) ? withPolicy(bytes) : bytes);
  }
  await store.write('shell.json', toJson({ ...build.manifest, release: build.id }));

  const { site } = await readSnapshot(store);
  const chosen = findRelease(site, SHELL, site.notes.shell);
  if (chosen && chosen.id !== build.id) {
    await showChosenShell(store, await downloadBuild(store, chosen));
  }
}
