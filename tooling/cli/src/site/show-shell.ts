import { SHELL } from '@bananas/build/apps';
import { findRelease } from './history';
import { BRANDED_FILES, writePages } from './write-pages';
import type { Build } from './read-build';
import { readSnapshot, toJson } from './read-site';
import { downloadBuild, isHashed } from './release-files';
import type { Store } from './store/store';

/**
 * Puts a shell's pages at the site's root. Each works alone with its hashed files, so they need
 * not change in one step. If another shell was chosen meanwhile, that one's files are written last.
 */
export async function showChosenShell(store: Store, build: Build): Promise<void> {
  for (const [path, bytes] of build.files) {
    if (isHashed(path) || path === 'shell.json' || BRANDED_FILES.includes(path)) continue;
    await store.write(path, bytes);
  }
  await writePages(store);
  await store.write('shell.json', toJson({ ...build.manifest, release: build.id }));

  const { site } = await readSnapshot(store);
  const chosen = findRelease(site, SHELL, site.notes.shell);
  if (chosen && chosen.id !== build.id) {
    await showChosenShell(store, await downloadBuild(store, chosen));
  }
}
