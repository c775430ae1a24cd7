import { SHELL } from '@bananas/build/apps';
import { listPictures } from '@bananas/site/brand-pictures';
import { FALLBACK_PAGE, HOME_PAGE, isImmutable } from '@bananas/site/hosting-policy';
import { withPagePolicy } from '@bananas/site/page-policy';
import { routePage } from '@bananas/site/route-pages';
import type { SiteConfig } from '@bananas/site/site-config';
import { redirectRules } from './hosting/pages-rules';
import { RULE_FILES, rulesFile } from './hosting/rules-file';
import { LIST_FILE, readSnapshot, releaseFolder, type Site } from './read-site';
import { eachAtOnce } from './release-files';
import type { Store } from './store/store';
import { writeChanged } from './store/write-changed';
import { withAppName, withHead, withHero } from './pages/brand-page';

const APP_MANIFEST = 'manifest.json';

/** The files of a shell that are served with the owner's brand in them. */
export const BRANDED_FILES = [HOME_PAGE, FALLBACK_PAGE, APP_MANIFEST];

/** Tells a route's page from a page of the owner's, even one that began as its copy. */
const signature = (file: string): string =>
  `<!-- The bananas command writes ${file}, and overwrites edits. -->\n`;

/**
 * Makes the site's pages from its shell, its config and its live routes, and deletes those of routes
 * that have gone. It looks again after writing, so that of two commands at once the last leaves
 * pages that fit both.
 */
export async function writePages(store: Store): Promise<void> {
  const { site } = await readSnapshot(store);
  const stored = (await store.list('')).map(({ path }) => path);
  const { written, owners } = await sortPages(store, stored);
  const files = await makePages(store, site);

  const hiding = owners.filter((file) => file in files);
  for (const file of hiding) delete files[file];
  if (site.config) {
    const routePages = Object.keys(files).filter((file) => !BRANDED_FILES.includes(file));
    files._redirects = rulesFile(redirectRules(servedFiles(stored, site.config), routePages));
  }

  const gone = written.filter((file) => !(file in files));
  const hasChanged = await writeChanged(store, files);
  await eachAtOnce(gone, (file) => store.delete(file));
  if (hasChanged || gone.length > 0) return writePages(store);
  for (const file of hiding) {
    console.warn(
      `warning: ${file} in ${store.address} is not from Bananas, and is served in place of the route of that name. Rename it, then run "bananas configure".`,
    );
  }
}

async function readText(store: Store, path: string): Promise<string | undefined> {
  const file = await store.read(path);
  return file && new TextDecoder().decode(file.bytes);
}

async function makePages(store: Store, site: Site): Promise<Record<string, string>> {
  const id = site.notes.shell ?? site.shell?.release;
  if (!id) return {};
  const folder = releaseFolder({ name: SHELL, id });
  const [home, fallback, manifest] = await Promise.all(
    BRANDED_FILES.map((file) => readText(store, `${folder}/${file}`)),
  );
  if (home === undefined || fallback === undefined) return protectLivePages(store);

  const config: Partial<SiteConfig> = site.config ?? {};
  const bare = withPagePolicy(fallback);
  const files: Record<string, string> = {
    [HOME_PAGE]: withHead(withHero(withPagePolicy(home), config.brand), config),
    [FALLBACK_PAGE]: withHead(bare, config),
    ...(manifest && { [APP_MANIFEST]: withAppName(manifest, config.brand) }),
  };
  for (const route of site.remotes.flatMap(({ routes }) => routes)) {
    const file = routePage(route.path);
    if (file) files[file] = withHead(bare, config, route) + signature(file);
  }
  return files;
}

/** For a site that has lost its shell's folder. The host's rules count on each page's own policy. */
async function protectLivePages(store: Store): Promise<Record<string, string>> {
  const files: Record<string, string> = {};
  for (const file of [HOME_PAGE, FALLBACK_PAGE]) {
    const page = await readText(store, file);
    if (page) files[file] = withPagePolicy(page);
  }
  return files;
}

/** Of the files named as a route's page could be: those that a command wrote, and the owner's. */
async function sortPages(
  store: Store,
  stored: readonly string[],
): Promise<{ written: string[]; owners: string[] }> {
  const sorted = { written: [] as string[], owners: [] as string[] };
  const pages = stored
    .filter((path) => path.endsWith('.html') && !BRANDED_FILES.includes(path))
    .filter((path) => !isImmutable(`/${path}`) && !path.startsWith(`${SHELL}/`));
  await eachAtOnce(pages, async (file) => {
    const page = await readText(store, file);
    if (page === undefined) return;
    sorted[page.includes(signature(file).trim()) ? 'written' : 'owners'].push(file);
  });
  return sorted;
}

/** The files at the site's root (ours, a shell's and the owner's), and the brand's pictures. */
function servedFiles(stored: readonly string[], { brand }: SiteConfig): string[] {
  const atRoot = stored
    .map((path) => path.replace(/^shell\/[0-9a-f]+\//, ''))
    .filter((path) => /^\w[\w.-]*$/.test(path) && !path.endsWith('.html'))
    .filter((path) => !RULE_FILES.includes(path));
  const pictures = listPictures(brand)
    .filter(({ picture }) => picture.startsWith('/') && !isImmutable(picture))
    .map(({ picture }) => picture.slice(1));
  return [...new Set([LIST_FILE, ...atRoot, ...pictures])].toSorted();
}
