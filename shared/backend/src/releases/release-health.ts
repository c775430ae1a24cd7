import type { ReleaseHealth } from '@bananas/domain/wire/release-reports';
import type { Deps } from '../deps/deps';
import { keptSiteReleases, readSiteReleases, type SiteRelease } from './site-releases';

const SHOWN_MS = 24 * 60 * 60_000;

/** A release is failing when, lately, both of these are reached. A bad connection reaches neither. */
const FAILING = { failures: 3, rate: 0.25, withinMs: 30 * 60_000 };

interface Count {
  remote: string;
  release: string;
  outcome: 'loaded' | 'failed' | 'crashed';
  ms: number;
  error: string;
  reports: number;
  is_recent: boolean;
}

const total = (counts: readonly Count[]): number =>
  counts.reduce((sum, { reports }) => sum + reports, 0);

function tally(counts: readonly Count[]): { attempts: number; failures: number } {
  const failures = total(counts.filter(({ outcome }) => outcome !== 'loaded'));
  // A crash follows a load, unless the report of that was lost.
  const attempts = total(counts.filter(({ outcome }) => outcome !== 'crashed'));
  return { attempts: Math.max(attempts, failures), failures };
}

function medianTime(counts: readonly Count[]): number | null {
  const loads = counts
    .filter(({ outcome }) => outcome === 'loaded')
    .toSorted((a, b) => a.ms - b.ms);
  return loads.find((_, at) => total(loads.slice(0, at + 1)) >= total(loads) / 2)?.ms ?? null;
}

function commonestError(counts: readonly Count[]): string | null {
  const times = new Map<string, number>();
  for (const { error, reports } of counts) {
    if (error) times.set(error, (times.get(error) ?? 0) + reports);
  }
  return [...times].toSorted(([, a], [, b]) => b - a)[0]?.[0] ?? null;
}

async function describe({ db, clock }: Deps, releases: SiteRelease[]): Promise<ReleaseHealth[]> {
  const counts = await db.query<Count>(
    `select remote, release, outcome, ms, error, period > $2 as is_recent, sum(reports) as reports
     from game.release_counts where period > $1 group by 1, 2, 3, 4, 5, 6`,
    [new Date(clock.real() - SHOWN_MS), new Date(clock.real() - FAILING.withinMs)],
  );
  return releases.map((listed) => {
    const own = counts.filter(
      ({ remote, release }) => remote === listed.remote && release === listed.release,
    );
    const { attempts, failures } = tally(own.filter((count) => count.is_recent));
    return {
      ...listed,
      ...tally(own),
      median_ms: medianTime(own),
      commonest_error: commonestError(own),
      failing:
        listed.share > 0 && failures >= FAILING.failures && failures >= attempts * FAILING.rate,
    };
  });
}

/** Every release that the site lists now, by remote. */
export async function releaseHealth(deps: Deps): Promise<ReleaseHealth[]> {
  const releases = await readSiteReleases(deps);
  return describe(
    deps,
    releases.toSorted((a, b) => a.remote.localeCompare(b.remote, 'en')),
  );
}

/**
 * The releases that visitors get and that fail for many of them. Reports are anonymous, so this
 * is for telling a person, and must never switch a release.
 */
export async function failingReleases(deps: Deps): Promise<ReleaseHealth[]> {
  const releases = (await keptSiteReleases(deps)) ?? (await readSiteReleases(deps));
  return (await describe(deps, releases)).filter(({ failing }) => failing);
}

/** Whether any release has failed often enough that it might be failing. It does not ask the site. */
export async function hasRecentFailures({ db, clock }: Deps): Promise<boolean> {
  const suspects = await db.query(
    `select from game.release_counts where period > $1 and outcome <> 'loaded'
     group by remote, release having sum(reports) >= $2 limit 1`,
    [new Date(clock.real() - FAILING.withinMs), FAILING.failures],
  );
  return suspects.length > 0;
}

export async function pruneReleaseCounts({ db, clock }: Deps): Promise<void> {
  await db.query('delete from game.release_counts where period <= $1', [
    new Date(clock.real() - SHOWN_MS),
  ]);
}
