import { pausedRefusal } from '@bananas/backend/controls/controls';
import { databaseBusy } from '@bananas/backend/database/timeouts';
import type { Deps } from '@bananas/backend/deps';
import { requestExpired } from '@bananas/backend/requests/prune-requests';
import { type Repeatable, replay } from '@bananas/backend/requests/run-once';
import { requireSameAccount } from '@bananas/backend/wallet-auth/wallet-token';
import { describeResults } from '../contract/describe-results';
import { MIN_CLAIM } from '../contract/staking-rules';
import { type Batch, readBatch } from './batch';
import { findHeld } from './confirm-ownership';
import { requireFollowerCurrent } from './follower-lag';
import { readClaim } from './read-claim';
import { type SettlePayload, type SettleResult, settleResults, whyNot } from './settle-results';
import { valueStakes } from './value-stakes';
import { writeClaim } from './write-claim';

/** An attempt is lost only to another call that has just changed the same stakes, or the rate. */
const MOST_ATTEMPTS = 50;

/** The last time for which an attempt read the chain, and what it found held. */
interface Seen {
  at: number;
  held: ReadonlySet<number>;
}

/** Undefined if another call came between its reading and its writing. */
async function attemptClaim(
  deps: Deps,
  call: Repeatable,
  batch: Batch,
  seen: Seen,
): Promise<SettleResult | undefined> {
  const { db, clock } = deps;
  const reading = await readClaim<SettleResult>(db, clock, call, batch.ids);
  if (reading.stored) return replay(reading.stored, call);
  if (reading.isPruned) throw requestExpired();
  if (reading.isPaused) throw pausedRefusal('staking');
  requireFollowerCurrent(reading.follower, clock);
  for (const { owner } of reading.stakes) requireSameAccount(call.account, owner);

  // It pays up to a time before the chain is read, so a sale during the call is not paid past.
  const { stakes } = reading;
  const { now } = reading.pool;
  if (seen.at < now) {
    const open = stakes.filter((stake) => !whyNot(stake, { action: 'claim', now }));
    Object.assign(seen, { at: now, held: await findHeld(deps, call.account, open) });
  }

  const settling = { action: 'claim', now, held: seen.held } as const;
  const ready = stakes.filter((stake) => !whyNot(stake, settling));
  const valuations = await valueStakes(db, ready, () => now, reading.rateSums);
  const credited = valuations.filter(({ due }) => due >= MIN_CLAIM);
  const result = settleResults(batch, stakes, credited, settling);
  const receipt = describeResults('claim', result.results);
  return (await writeClaim(deps, call, reading, credited, { result, receipt }))
    ? result
    : undefined;
}

/**
 * Credits each stake that has earned the minimum, once for each `request_id`. It reads, works out
 * the amounts while it holds no lock, and writes only if what it read still holds.
 */
export async function claimRewards(
  deps: Deps,
  account: string,
  payload: SettlePayload,
): Promise<SettleResult> {
  const batch = readBatch('stake_id', payload.stake_id, payload.stake_ids);
  const seen: Seen = { at: -1, held: new Set() };
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const result = await attemptClaim(deps, { account, payload }, batch, seen);
    if (result) return result;
  }
  throw databaseBusy('Other requests kept changing these stakes');
}
