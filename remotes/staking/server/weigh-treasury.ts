import { findFact, saveFact } from '@bananas/backend/chain/chain-facts';
import { type Queryable, queryOne } from '@bananas/backend/database/database';
import type { Deps } from '@bananas/backend/deps';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import type * as v from 'valibot';
import type { TreasuryCover } from '../contract/totals';

const COVER_KEY = 'treasury cover';
/** After this many missed checks, collectors are told that the cover is not known. */
const MISSED_CHECKS = 10;

type Cover = v.InferInput<typeof TreasuryCover>;

export interface Debts {
  /** Off-chain balances, and the withdrawals that are waiting. */
  owed: bigint;
  /** The withdrawals that no node has accepted. An accepted one has already left the treasury. */
  waiting: bigint;
}

export function readDebts(db: Queryable): Promise<Debts> {
  return queryOne(
    db,
    `select waiting, waiting + (
       select coalesce(sum(balance), 0) from game.balances where account not like '@%'
     ) as owed
     from (
       select coalesce(sum(amount), 0) as waiting from game.jobs
       where state = 'pending' and kind = 'withdrawal' and not exists (
         select from game.broadcasts where job_id = jobs.id and state = 'live' and accepted
       )
     ) as withdrawals`,
  );
}

/** Whole days, at today's rate. Null while nothing is earning. */
export function daysLeft(funds: bigint, perDay: bigint): number | null {
  if (funds < 0n) return 0;
  return perDay === 0n ? null : Number(funds / perDay);
}

/** Keeps what the check found, so that any number of visitors can see it and no node is asked. */
export function saveCover({ db, clock }: Deps, balance: bigint, owed: bigint): Promise<void> {
  const value: Cover = {
    ...amountFields('balance', balance),
    ...amountFields('owed', owed),
    covered: balance >= owed,
  };
  return saveFact(db, COVER_KEY, { value, readAt: clock.real() });
}

export async function recentCover({ db, clock, settings }: Deps): Promise<Cover | null> {
  const kept = await findFact<Cover>(db, COVER_KEY);
  const keptMs = MISSED_CHECKS * settings.HEALTH_CHECK_SECONDS * 1000;
  return kept && clock.real() - kept.readAt <= keptMs ? kept.value : null;
}
