import { releaseIdOf } from '@bananas/domain/release-id';
import type { ReleaseHealth } from '@bananas/domain/wire/release-reports';
import * as v from 'valibot';
import type { Deps } from '../deps/deps';
import { Refusal } from '../errors/refusal';

export type SiteRelease = Pick<ReleaseHealth, 'remote' | 'release' | 'version' | 'role' | 'share'>;

const KEPT_MS = 60_000;
const TIMEOUT_MS = 5000;

/** The part of `remotes.json` that names releases. */
const Rows = v.array(
  v.object({
    name: v.string(),
    version: v.string(),
    entry: v.string(),
    release: v.optional(v.string()),
    percent: v.optional(v.number(), 0),
    earlier: v.optional(v.array(v.object({ release: v.string(), version: v.string() })), []),
  }),
);
const List = v.object({
  remotes: Rows,
  candidates: v.optional(Rows, []),
  fallbacks: v.optional(Rows, []),
});

function listReleases({
  remotes,
  candidates,
  fallbacks,
}: v.InferOutput<typeof List>): SiteRelease[] {
  const rolledOut = (name: string): number =>
    candidates.find((row) => row.name === name)?.percent ?? 0;
  return [
    ...remotes.map((row) => ({ row, role: 'live' as const, share: 100 - rolledOut(row.name) })),
    ...candidates.map((row) => ({ row, role: 'candidate' as const, share: row.percent })),
    ...fallbacks
      .flatMap((row) => [row, ...row.earlier.map((each) => ({ ...row, ...each }))])
      .map((row) => ({ row, role: 'fallback' as const, share: 0 })),
  ].flatMap(({ row, role, share }) => {
    const release = releaseIdOf(row);
    return release ? { remote: row.name, release, version: row.version, role, share } : [];
  });
}

/** Asks the site which releases exist, and keeps the answer for other calls. */
export async function readSiteReleases(deps: Deps): Promise<SiteRelease[]> {
  const url = `${deps.settings.SITE_ORIGIN}/remotes.json`;
  const unread = (why: string): never => {
    // 503 site_unreadable: The site's `remotes.json` cannot be read, so its releases are not known.
    throw new Refusal(503, 'site_unreadable', `${url} ${why}, so its releases are not known.`);
  };
  const response = await deps
    .fetch(url, {
      headers: { 'cache-control': 'no-cache' },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    })
    .catch(() => unread('could not be reached'));
  if (!response.ok) unread(`answered HTTP ${response.status}`);
  const list = v.safeParse(List, await response.json().catch(() => undefined));
  const releases = list.success ? listReleases(list.output) : unread('is not a list of remotes');

  await deps.db.query(
    `insert into game.site_releases (releases, read_at) values ($1::text::jsonb, $2)
     on conflict (only_row) do update set releases = excluded.releases, read_at = excluded.read_at`,
    [JSON.stringify(releases), new Date(deps.clock.real())],
  );
  return releases;
}

/** The site's releases, if they were read within the last minute. */
export async function keptSiteReleases({ db, clock }: Deps): Promise<SiteRelease[] | undefined> {
  const [kept] = await db.query<{ releases: SiteRelease[] }>(
    'select releases from game.site_releases where read_at > $1',
    [new Date(clock.real() - KEPT_MS)],
  );
  return kept?.releases;
}
