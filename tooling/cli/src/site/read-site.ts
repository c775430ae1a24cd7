import { SHELL } from '@bananas/build/apps';
import { CodedError } from '@bananas/domain/errors';
import { RELEASE_FOLDER, releaseIdOf } from '@bananas/domain/release-id';
import { type Candidate, type Fallback, type Remote, RemoteList } from '@bananas/site/remote-list';
import { SiteConfig } from '@bananas/site/site-config';
import * as v from 'valibot';
import { parseJson } from '../read-json';
import { ShellManifest } from './read-build';
import { openStore } from './store/open-store';
import type { Store } from './store/store';

export const LIST_FILE = 'remotes.json';
export const HISTORY_FILE = 'releases.json';

const LiveShell = v.looseObject({ ...ShellManifest.entries, release: v.string() });

/** What commands tell each other in `remotes.json`, the one file that decides every race. */
const Notes = v.object({
  /** The shell that was last switched to. Its pages are written just after. */
  shell: v.optional(v.string()),
  /** Set while `prune` deletes files. */
  pruning: v.optional(v.string()),
  /** When `prune` last did, so that a command which started before it looks at its files again. */
  prunedAt: v.optional(v.string()),
});

const Release = v.looseObject({
  name: v.string(),
  id: v.string(),
  version: v.string(),
  publishedAt: v.string(),
  /** Only what `--by` gave. */
  by: v.optional(v.string()),
  commit: v.optional(v.string()),
  /** Whether it came with the game, or a team published it. Formats 1 and 2 did not note that. */
  ofGame: v.optional(v.boolean()),
  /** The release that was live before this one, which is where a rollback leads. */
  replaces: v.optional(v.string()),
  /** When `remotes.json` last named it. An open tab may need its files for a while after. */
  usedUntil: v.optional(v.string()),
  /** Written ahead of a switch that has not happened yet, or never did. */
  pending: v.optional(v.boolean()),
});
export type Release = v.InferInput<typeof Release>;

const History = v.object({
  releases: v.array(Release),
  /** What `remove` took off the site, by remote, for its undo. */
  removed: v.optional(
    v.record(
      v.string(),
      v.object({
        live: v.optional(v.string()),
        candidate: v.optional(v.object({ id: v.string(), percent: v.number() })),
      }),
    ),
  ),
  /** Only in a sandbox's folder: the release of each app that the sandbox itself last put there. */
  sandbox: v.optional(v.record(v.string(), v.string())),
});

/** What a site serves now, and all that it has been given, oldest first. */
export interface Site extends v.InferOutput<typeof History> {
  config: SiteConfig | undefined;
  shell: v.InferInput<typeof LiveShell> | undefined;
  remotes: Remote[];
  candidates: Candidate[];
  fallbacks: Fallback[];
  notes: v.InferOutput<typeof Notes>;
}

/** A site, and the versions of the two files that are only ever written on condition. */
export interface Snapshot {
  site: Site;
  listVersion: string | undefined;
  historyVersion: string | undefined;
}

export async function readSnapshot(store: Store): Promise<Snapshot> {
  // A release is in the history before it is in the list, so this order never misses one.
  const listFile = await store.read(LIST_FILE);
  const [historyFile, configFile, shellFile] = await Promise.all(
    [HISTORY_FILE, 'config.json', 'shell.json'].map((path) => store.read(path)),
  );
  const parse = <Schema extends v.GenericSchema>(
    path: string,
    file: { bytes: Uint8Array } | undefined,
    schema: Schema,
  ): v.InferOutput<Schema> | undefined =>
    file && v.parse(schema, parseJson(`${store.address}/${path}`, file.bytes, schema));

  const list = parse(LIST_FILE, listFile, RemoteList);
  const site: Site = {
    releases: [],
    ...parse(HISTORY_FILE, historyFile, History),
    config: parse('config.json', configFile, SiteConfig),
    shell: parse('shell.json', shellFile, LiveShell),
    remotes: list?.remotes ?? [],
    candidates: list?.candidates ?? [],
    fallbacks: list?.fallbacks ?? [],
    notes: parse(LIST_FILE, listFile, Notes) ?? {},
  };
  return { site, listVersion: listFile?.version, historyVersion: historyFile?.version };
}

export async function readSite(address: string): Promise<Site> {
  return (await readSnapshot(await openStore(address))).site;
}

export async function holdsSite(store: Store): Promise<boolean> {
  const files = await Promise.all([LIST_FILE, HISTORY_FILE].map((path) => store.read(path)));
  return files.some(Boolean);
}

/** Opens a site that exists, so that a mistyped address never becomes one. */
export async function openSite(address: string): Promise<Store> {
  const store = await openStore(address);
  if (await holdsSite(store)) return store;
  throw new CodedError(
    'no_site',
    `${address} holds no site: nothing has been published or configured there. Check the ` +
      `address, or make a site with "bananas configure <file> --to ${address}".`,
  );
}

export function toJson(value: unknown): Buffer {
  return Buffer.from(`${JSON.stringify(value, null, 2)}\n`);
}

export function listJson({ remotes, candidates, fallbacks, notes }: Site): Buffer {
  return toJson({ remotes, candidates, fallbacks, ...notes });
}

export function historyJson({ releases, removed, sandbox }: Site): Buffer {
  return toJson({ releases, removed, sandbox });
}

export function releaseFolder({ name, id }: Pick<Release, 'name' | 'id'>): string {
  return name === SHELL ? `shell/${id}` : `remotes/${name}/${id}`;
}

export function rowOf<Row extends Remote>(rows: readonly Row[], name: string): Row | undefined {
  return rows.find((row) => row.name === name);
}

export function liveReleaseId(site: Site, name: string): string | undefined {
  return name === SHELL ? site.shell?.release : releaseIdOf(rowOf(site.remotes, name));
}

/** Points an entry at the configured second origin, or at the site's own when there is none. */
export function placeEntry(entry: string, config: SiteConfig | undefined): string {
  const at = entry.search(RELEASE_FOLDER);
  return at === -1 ? entry : (config?.remotesUrl ?? '') + entry.slice(at);
}
