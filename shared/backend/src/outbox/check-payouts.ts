import { type Coverage, uncovered } from '@bananas/clients/history/coverage';
import { CodedError } from '@bananas/domain/errors';
import { findFact, saveFact } from '../chain/chain-facts';
import { recentSurvey } from '../chain/recent-survey';
import { requireSigningAllowed } from '../controls/controls';
import { queryOne } from '../database/database';
import type { Deps } from '../deps/deps';
import { Refusal } from '../errors/refusal';
import { noteUnknownPayouts, PAYOUT_KINDS, payoutPages } from './read-payouts';

/** One check of the history serves all payouts for this long. A database restore takes longer. */
const RECHECK_MS = 5000;
/** A history service may index a block's actions after later ones. */
const OVERLAP_MS = 5000;

/** How far one host has been read. Each has its own, since one may list what another left out. */
type Place = Record<(typeof PAYOUT_KINDS)[number], number> & {
  /** The blocks that it lacked at the last check that passed. */
  missing: number;
};

const placeKey = ({ host }: Coverage): string => `payouts ${host.hosts[0]}`;

/** Notes the payouts that this host shows and the database lacks. */
async function readHost(deps: Deps, host: Coverage, start: number): Promise<Place> {
  const kept = await findFact<Place>(deps.db, placeKey(host));
  const place = kept?.value ?? { withdrawal: start, mint: start, missing: host.missing };
  for (const kind of PAYOUT_KINDS) {
    const after = Math.max(place[kind] - OVERLAP_MS, 0);
    for await (const { payouts, until } of payoutPages(deps, host, kind, after)) {
      await noteUnknownPayouts(deps, payouts);
      place[kind] = until;
      await savePlace(deps, host, place);
    }
    place[kind] = host.until;
  }
  return place;
}

function savePlace({ db, clock }: Deps, host: Coverage, value: Place): Promise<void> {
  return saveFact(db, placeKey(host), { value, readAt: clock.real() });
}

/** Reads every host that keeps up. One must have every block since the last check. Gives how far it is. */
async function readHosts(deps: Deps): Promise<number> {
  const { seen, since } = await queryOne<{ seen: Date; since: Date }>(
    deps.db,
    `select min(seen_until) as seen,
       greatest(min(seen_until), min(checked_at) - interval '5 minutes', min(installed_at)) as since
     from game.payout_checks, game.controls`,
  );
  const { current, failures } = await recentSurvey(deps);
  const read: { host: Coverage; place: Place }[] = [];
  await deps.inParallel(current, (host) =>
    readHost(deps, host, seen.getTime()).then(
      (place) => read.push({ host, place }),
      (error: unknown) => failures.push(error),
    ),
  );
  const covering = read.filter(({ host }) => host.from <= since.getTime());
  const whole = covering.find(({ host, place }) => host.missing <= place.missing);
  if (!whole) {
    if (covering.length === 0) throw failures[0] ?? uncovered(since.getTime());
    throw new CodedError('history_partial', 'No history host has every block since the last check');
  }
  for (const { host, place } of read)
    await savePlace(deps, host, { ...place, missing: host.missing });
  return whole.host.until;
}

/**
 * Every payout is saved before it is sent. So one on chain that is not saved means that the
 * database is older than the chain, or that someone else has the key; signing on could pay twice.
 */
async function checkPayouts(deps: Deps): Promise<void> {
  const { db, clock } = deps;
  const startedAt = new Date(clock.real());
  try {
    const until = new Date(await readHosts(deps));
    await db.query('update game.payout_checks set checked_at = $1, seen_until = $2', [
      startedAt,
      until,
    ]);
  } catch (error) {
    await db.query('update game.payout_checks set failed_at = $1', [new Date(clock.real())]);
    throw error;
  }
}

/** Whether a check has just passed, and whether one has just failed. */
function recentChecks({ db, clock }: Deps): Promise<Record<'passed' | 'failed', boolean>> {
  return queryOne(
    db,
    'select min(checked_at) > $1 as passed, max(failed_at) > $1 as failed from game.payout_checks',
    [new Date(clock.real() - RECHECK_MS)],
  );
}

/** For the worker, whose rounds may follow each other at once. */
export async function checkPayoutsIfDue(deps: Deps): Promise<void> {
  const { passed, failed } = await recentChecks(deps);
  if (!passed || failed) await checkPayouts(deps);
}

/** Whether the history has just been compared with the database, if need be by doing so now. */
export async function arePayoutsChecked(deps: Deps): Promise<boolean> {
  const { passed, failed } = await recentChecks(deps);
  if (passed || failed) return passed;
  return checkPayouts(deps).then(
    () => true,
    () => false,
  );
}

export async function requirePayoutsKnown(deps: Deps): Promise<void> {
  if (!(await arePayoutsChecked(deps))) {
    throw new Refusal(503, 'history_unavailable', 'Waiting for the chain’s history to come back.');
  }
  await requireSigningAllowed(deps.db);
}
