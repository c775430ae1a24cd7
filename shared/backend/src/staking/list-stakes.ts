import {
  HOUR_SECONDS,
  PERIOD_EMISSION,
  PERIOD_SECONDS,
  totalPower,
} from '@bananas/domain/staking-rules';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import { ListAnswer, type ListRequest } from '@bananas/domain/wire/staking';
import type * as v from 'valibot';
import { type Queryable, queryOne } from '../database/database';
import type { Deps } from '../deps';
import { answer } from '../http/answer';
import { readBalance } from '../ledger/ledger';
import { describeStake } from './describe-stake';
import { readPool } from './pool';
import { isoTime, type StakeRow } from './stake-row';
import { valueStakes } from './value-stakes';

const HOURLY_EMISSION = (PERIOD_EMISSION * BigInt(HOUR_SECONDS)) / BigInt(PERIOD_SECONDS);

/** The version changes with any stake, credit or rate: while it stands, time alone moves rewards. */
function summarise(db: Queryable, owner: string): Promise<{ count: number; version: string }> {
  return queryOne(
    db,
    `select count(*), concat_ws('-', count(*), max(id), sum(paid),
       (select since || '-' || rate from game.rates order by since desc limit 1)) as version
     from game.stakes where owner = $1 and ended_at is null`,
    [owner],
  );
}

async function highestNftIds(db: Queryable, owner: string, limit: number): Promise<string[]> {
  const rows = await db.query<{ nft_id: string }>(
    `select nft_id from game.stakes where owner = $1 and ended_at is null
     order by length(nft_id) desc, nft_id collate "C" desc limit $2`,
    [owner, limit],
  );
  return rows.map(({ nft_id }) => nft_id);
}

export function listStakes(
  { db, clock, settings }: Deps,
  { owner, known_version, limit }: v.InferOutput<typeof ListRequest>,
): Promise<Response> {
  return db.transaction(async (tx) => {
    // One snapshot, or a claim in between would show as both pending and balance.
    await tx.query('set transaction isolation level repeatable read, read only');
    const { count, version } = await summarise(tx, owner);
    const pool = await readPool(tx, clock);
    const unchanged = version === known_version;
    const stakes = await tx.query<StakeRow>(
      'select * from game.stakes where owner = $1 and ended_at is null order by id desc limit $2',
      [owner, unchanged ? 0 : (limit ?? null)],
    );
    const valuations = await valueStakes(tx, stakes, () => pool.now);

    return answer(ListAnswer, {
      stakes: valuations.map(({ stake, due }) => describeStake(stake, due, pool)),
      count,
      highest_nft_ids: limit ? await highestNftIds(tx, owner, limit) : [],
      version,
      unchanged,
      ...amountFields('pending', await readBalance(tx, owner)),
      ...amountFields('min_withdrawal', settings.MIN_WITHDRAWAL),
      ...amountFields('e0_per_hour', HOURLY_EMISSION),
      total_power: totalPower(pool.parent_power),
      current_month_idx: 0,
      now: isoTime(pool.now),
    });
  });
}
