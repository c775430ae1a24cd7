import { errorCode } from '@bananas/domain/errors';
import { scrubSecrets } from '@bananas/domain/text/scrub-secrets';
import { MAX_ERROR_LENGTH, type ReleaseReport } from '@bananas/domain/wire/release-reports';
import type { Deps } from '../deps/deps';
import { spendAllowance } from '../limits/rate-limit';
import { keptSiteReleases, readSiteReleases, type SiteRelease } from './site-releases';

const PERIOD_MS = 10 * 60_000;
const MAX_ERRORS_PER_PERIOD = 10;
const MAX_LOAD_MS = 15_000;
const SITE_READS_PER_MINUTE = 30;

/** Rounds to steps 20% apart, so that a period has few rows however many browsers report. */
function roundTime(ms: number): number {
  const step = Math.round(Math.log(Math.min(Math.max(ms, 10), MAX_LOAD_MS)) / Math.log(1.2));
  return Math.round(1.2 ** step);
}

function isOf(releases: readonly SiteRelease[]): (report: ReleaseReport) => boolean {
  return (report) =>
    releases.some(({ remote, release }) => remote === report.remote && release === report.release);
}

async function ofExistingReleases(deps: Deps, reports: ReleaseReport[]): Promise<ReleaseReport[]> {
  const kept = (await keptSiteReleases(deps)) ?? [];
  if (reports.every(isOf(kept))) return reports;
  // An unknown id may be seconds old. It may also be made up, so the site is asked only so often.
  try {
    await spendAllowance(deps, 'site-releases', SITE_READS_PER_MINUTE);
  } catch (error) {
    if (errorCode(error) !== 'rate_limited') throw error;
    return reports.filter(isOf(kept));
  }
  return reports.filter(isOf(await readSiteReleases(deps)));
}

/** Resolves to how many were counted: those of a release that the site lists, once each. */
export async function countReports(deps: Deps, given: readonly ReleaseReport[]): Promise<number> {
  const once = new Map(
    given.map((each) => [`${each.remote} ${each.release} ${each.outcome}`, each]),
  );
  const rows = (await ofExistingReleases(deps, [...once.values()])).map(({ ms, error, ...key }) =>
    key.outcome === 'loaded'
      ? { ...key, ms: roundTime(ms), error: '' }
      : { ...key, ms: 0, error: scrubSecrets(error) },
  );
  // In one order, so that two calls cannot deadlock on each other's rows.
  await deps.db.query(
    `insert into game.release_counts as counts (remote, release, period, outcome, ms, error, reports)
     select remote, release, $2, outcome, ms,
       case when left(error, $3) = any(errors) or cardinality(errors) < $4
         then left(error, $3) else '' end, 1
     from jsonb_to_recordset($1::text::jsonb)
       as given (remote text, release text, outcome text, ms integer, error text),
     lateral (
       select array(
         select distinct seen.error from game.release_counts seen
         where (seen.remote, seen.release, seen.period) = (given.remote, given.release, $2)
           and seen.error <> ''
       ) as errors
     ) so_far
     order by remote, release, outcome
     on conflict (remote, release, period, outcome, ms, error)
       do update set reports = counts.reports + 1`,
    [
      JSON.stringify(rows),
      new Date(Math.floor(deps.clock.real() / PERIOD_MS) * PERIOD_MS),
      MAX_ERROR_LENGTH,
      MAX_ERRORS_PER_PERIOD,
    ],
  );
  return rows.length;
}
