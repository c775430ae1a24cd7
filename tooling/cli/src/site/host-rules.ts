import { hostingPolicy, IMMUTABLE_FOLDERS } from '@bananas/site/hosting-policy';
import { nginxRules } from './hosting/nginx-rules';
import { headerRules } from './hosting/pages-rules';
import { rulesFile } from './hosting/rules-file';
import { readSnapshot } from './read-site';
import type { Store } from './store/store';
import { writeChanged } from './store/write-changed';

/**
 * Writes the hosting policy in each host's own words. It looks again after writing, so that of two
 * commands at once the last leaves rules that fit both. Resolves to whether any changed.
 * The rules count on each page having a policy of its own, so the pages are written first.
 */
export async function writeHostRules(store: Store): Promise<boolean> {
  const hasChanged = await writeChanged(store, await hostRules(store));
  if (hasChanged) await writeHostRules(store);
  return hasChanged;
}

/** A site with no config has none yet. */
async function hostRules(store: Store): Promise<Record<string, string>> {
  const { site } = await readSnapshot(store);
  if (!site.config) return {};

  const policy = hostingPolicy(site.config);
  return {
    _headers: rulesFile(headerRules(policy)),
    'nginx.conf': rulesFile(nginxRules(policy)),
    // Where it finds no such page, Cloudflare Pages answers a missing file with the home page.
    ...Object.fromEntries(
      IMMUTABLE_FOLDERS.map((folder) => [`${folder.slice(1)}404.html`, 'Not found\n']),
    ),
  };
}
