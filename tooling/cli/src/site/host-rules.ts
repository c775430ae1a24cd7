import { hostingPolicy, IMMUTABLE_FOLDERS } from '@bananas/site/hosting-policy';
import { LIST_FILE, readSnapshot } from './read-site';
import { protectLivePages } from './shell-pages';
import type { Store } from './store/store';
import { nginxRules } from './hosting/nginx-rules';
import { headerRules, redirectRules } from './hosting/pages-rules';

const GENERATED = '# Generated from config.json by the bananas command, which overwrites edits.';
const RULE_FILES = ['_headers', '_redirects', 'nginx.conf'];

/**
 * Writes the hosting policy in each host's own words. It looks again after writing, so that of two
 * commands at once the last leaves rules that fit both. Resolves to whether any changed.
 */
export async function writeHostRules(store: Store): Promise<boolean> {
  await protectLivePages(store);
  let isCurrent = true;
  for (const [path, text] of Object.entries(await hostRules(store))) {
    const bytes = Buffer.from(text);
    const found = await store.read(path);
    if (found && bytes.equals(found.bytes)) continue;
    await store.write(path, bytes);
    isCurrent = false;
  }
  if (!isCurrent) await writeHostRules(store);
  return !isCurrent;
}

/** A site with no config has none yet. */
async function hostRules(store: Store): Promise<Record<string, string>> {
  const { site } = await readSnapshot(store);
  if (!site.config) return {};

  const policy = hostingPolicy(site.config);
  const toFile = (lines: readonly string[]): string => [GENERATED, ...lines, ''].join('\n');
  return {
    _headers: toFile(headerRules(policy)),
    _redirects: toFile(redirectRules(await rootFiles(store))),
    'nginx.conf': toFile(nginxRules(policy)),
    // Where it finds no such page, Cloudflare Pages answers a missing file with the home page.
    ...Object.fromEntries(
      IMMUTABLE_FOLDERS.map((folder) => [`${folder.slice(1)}404.html`, 'Not found\n']),
    ),
  };
}

/** The files that are served from the site's root: ours, a shell's, and any that the owner put there. */
async function rootFiles(store: Store): Promise<string[]> {
  const stored = (await store.list(''))
    .map(({ path }) => path.replace(/^shell\/[0-9a-f]+\//, ''))
    .filter((path) => /^\w[\w.-]*$/.test(path) && !path.endsWith('.html'))
    .filter((path) => !RULE_FILES.includes(path));
  return [...new Set([LIST_FILE, ...stored])].toSorted();
}
