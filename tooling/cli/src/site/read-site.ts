import { join } from 'node:path';
import { SHELL } from '@bananas/build/apps';
import { type Remote, RemoteList } from '@bananas/domain/remote-list';
import { SiteConfig } from '@bananas/domain/site-config';
import * as v from 'valibot';
import { readJson } from '../read-json';
import { ShellManifest } from './read-build';

const LiveShell = v.object({ ...ShellManifest.entries, release: v.string() });

const Release = v.object({
  name: v.string(),
  id: v.string(),
  version: v.string(),
  publishedAt: v.string(),
  /** The release that was live before this one, which is where a rollback leads. */
  replaces: v.optional(v.string()),
});
export type Release = v.InferInput<typeof Release>;

/** What a site folder serves now, and all that it has been given, oldest first. */
export interface Site {
  config: SiteConfig | undefined;
  shell: v.InferInput<typeof LiveShell> | undefined;
  remotes: Remote[];
  releases: Release[];
}

export async function readSite(dir: string): Promise<Site> {
  const [config, shell, list, history] = await Promise.all([
    readJson(join(dir, 'config.json'), SiteConfig),
    readJson(join(dir, 'shell.json'), LiveShell),
    readJson(join(dir, 'remotes.json'), RemoteList),
    readJson(join(dir, 'releases.json'), v.object({ releases: v.array(Release) })),
  ]);
  return {
    config: config && v.parse(SiteConfig, config),
    shell,
    remotes: list?.remotes ?? [],
    releases: history?.releases ?? [],
  };
}

export function releaseFolder({ name, id }: Pick<Release, 'name' | 'id'>): string {
  return name === SHELL ? `shell/${id}` : `remotes/${name}/${id}`;
}

export function liveReleaseId(site: Site, name: string): string | undefined {
  if (name === SHELL) return site.shell?.release;
  const entry = site.remotes.find((remote) => remote.name === name)?.entry;
  return entry?.match(/\/remotes\/[^/]+\/([0-9a-f]+)\//)?.[1];
}

/** Points an entry at the configured second origin, or at the site's own when there is none. */
export function placeEntry(entry: string, config: SiteConfig | undefined): string {
  return entry.replace(/^.*?(?=\/remotes\/[^/]+\/[0-9a-f]+\/)/, config?.remotesUrl ?? '');
}
