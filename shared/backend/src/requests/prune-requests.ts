import { DAY_SECONDS } from '@bananas/domain/time';
import type { Queryable } from '../database/database';
import type { Deps } from '../deps/deps';
import { Refusal } from '../errors/refusal';

const KEPT_DAYS = 30;
const ROWS_PER_ROUND = 500;

/**
 * Deletes old answers, and in the same statement makes their ids unusable. A version 7 UUID holds
 * its time, so one stored cut-off time refuses all of those. Any other id leaves a 16-byte digest.
 */
export async function pruneRequests({ db, clock }: Deps): Promise<void> {
  await db.query(
    `with pruned as (
       delete from game.requests where ctid = any (array(
         select ctid from game.requests where created_at < $1
         order by created_at limit ${ROWS_PER_ROUND} for update skip locked
       ))
       returning account, request_id, game.request_time(request_id) as made_at
     ), remembered as (
       insert into game.spent_requests
       select game.request_digest(account, request_id) from pruned
       where made_at is null or made_at >= $1
       on conflict do nothing
     )
     update game.request_horizon set made_at = newest.made_at
     from (select max(made_at) as made_at from pruned where made_at < $1) newest
     where newest.made_at > request_horizon.made_at`,
    [new Date(clock.real() - KEPT_DAYS * DAY_SECONDS * 1000)],
  );
}

export async function requireNotPruned(
  db: Queryable,
  account: string,
  requestId: string,
): Promise<void> {
  const pruned = await db.query('select from game.pruned_request($1, $2)', [account, requestId]);
  if (pruned.length === 0) return;
  throw new Refusal(
    409,
    'request_expired',
    `This request is over ${KEPT_DAYS} days old, so it was not run now. Your history shows ` +
      "whether it ran then. If you have only just made it, correct your device's date.",
  );
}
