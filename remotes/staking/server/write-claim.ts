import { queryOne, toJson } from '@bananas/backend/database/database';
import type { Deps } from '@bananas/backend/deps';
import {
  fingerprint,
  type Repeatable,
  type StoredReceipt,
} from '@bananas/backend/requests/run-once';
import { parentRate } from '../contract/rewards';
import { planCredits } from './credit-stakes';
import { totalClaims } from './pool-claims';
import type { ClaimReading } from './read-claim';
import type { SeenStake } from './stake-row';
import type { Valuation } from './value-stakes';

/**
 * Credits the stakes and stores the request's result, in one statement. It writes nothing and gives
 * false if, since the reading, one of these stakes has changed, the parents' rate has changed for a
 * second that is being paid, or the request's id has been taken.
 */
export async function writeClaim<Result>(
  { db, clock }: Deps,
  call: Repeatable,
  { pool, rateSince }: ClaimReading<Result>,
  credited: readonly Valuation<SeenStake>[],
  { result, receipt }: { result: Result; receipt: StoredReceipt },
): Promise<boolean> {
  const changes = planCredits(pool, credited, 'claim');
  const claim = {
    request_id: call.payload.request_id,
    fingerprint: fingerprint(call),
    created_at: new Date(clock.real()),
    rate: parentRate(pool.parent_power),
    rate_since: rateSince,
    stakes: changes.map(({ row, before }) => ({ ...row, version: before.version })),
    totals: totalClaims(changes, pool.now),
  };
  const { written } = await queryOne<{ written: boolean }>(
    db,
    'select game.write_claim($1, $2, $3, $4, $5) as written',
    [
      call.account,
      changes.map(({ row }) => row.id),
      toJson(claim),
      toJson(result),
      toJson(receipt),
    ],
  );
  return written;
}
