import { type Deps, type Queryable, queryOne, readBalance } from '@bananas/backend';
import { HOUR_SECONDS } from '@bananas/domain/time';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import type { Pool } from '../contract/pool';
import { type ListAnswer, type ListRequest, MAX_LISTED } from '../contract/staking';
import { PERIOD_EMISSION, PERIOD_SECONDS, totalPower } from '../contract/staking-rules';
import { describeStake } from './describe-stake';
import { formatCursor, parseCursor, takeCursor } from './list-cursor';
import { readPool } from './pool';
import { type Changes, readChanges } from './read-changes';
import { isoTime, type StakeRow } from './stake-row';
import { sumStakes } from './sum-stakes';
import { valueStakes } from './value-stakes';
import type * as v from 'valibot';

type Answer = v.InferInput<typeof ListAnswer>;

const ABOVE_ALL_IDS = String(2n ** 64n);
const HOURLY_EMISSION = (PERIOD_EMISSION * BigInt(HOUR_SECONDS)) / BigInt(PERIOD_SECONDS);

/** The version changes with any stake, credit or rate: while it stands, time alone moves rewards. */
function summarise(db: Queryable, owner: string): Promise<{ count: number; version: string }> {
  return queryOne(
    db,
    `select coalesce(sum(stakes), 0)::bigint as count, concat_ws('-', sum(stakes), sum(ids), sum(paid),
       sum(stakes * aged_from),
       (select sum(id) from game.stakes where owner = $1 and doubted and ended_at is null),
       (select since || '-' || rate from game.rates order by since desc limit 1)) as version
     from game.stake_groups where owner = $1`,
    [owner],
  );
}

/** With `owner = $1`, Postgres would look for a large wallet's among everyone's newest stakes. */
function newestStakes(
  db: Queryable,
  owner: string,
  limit: number,
  before?: string,
): Promise<StakeRow[]> {
  return db.query(
    `select * from game.stakes where owner between $1 and $1 and ended_at is null
       and id < least($3::numeric, 9e18)::bigint
     order by owner desc, id desc limit $2`,
    [owner, limit, before ?? null],
  );
}

async function stakedIds(
  db: Queryable,
  owner: string,
  order: 'asc' | 'desc',
  limit: number,
  below = ABOVE_ALL_IDS,
): Promise<string[]> {
  const rows = await db.query<{ nft_id: string }>(
    `select nft_id from game.stakes where owner = $1 and ended_at is null
       and (length(nft_id), nft_id collate "C") < (length($3), $3 collate "C")
     order by length(nft_id) ${order}, nft_id collate "C" ${order} limit $2`,
    [owner, limit, below],
  );
  return rows.map(({ nft_id }) => nft_id);
}

/** What a first screen needs to know of the stakes that its page leaves out. */
async function describeRest(
  tx: Queryable,
  owner: string,
  pool: Pool,
  limit: number,
): Promise<Pick<Answer, 'highest_nft_ids' | 'lowest_nft_ids' | 'middle' | 'totals'>> {
  const { pending, perDay, perHour } = await sumStakes(tx, owner, pool);
  const highest = await stakedIds(tx, owner, 'desc', limit);
  const lowest = await stakedIds(tx, owner, 'asc', limit);
  const below = String((BigInt(highest[0] ?? 0) + BigInt(lowest[0] ?? 0)) / 2n);
  return {
    highest_nft_ids: highest,
    lowest_nft_ids: lowest,
    middle: { below, nft_ids: await stakedIds(tx, owner, 'desc', limit, below) },
    totals: {
      ...amountFields('pending_tokens', pending),
      ...amountFields('per_day_now', perDay),
      ...amountFields('per_hour_now', perHour),
    },
  };
}

function describeChanges({ stakes, rates }: Changes): Answer['changes'] {
  return {
    ended_ids: stakes.filter(({ ended_at }) => ended_at !== null).map(({ id }) => String(id)),
    rates: rates.map(({ since, rate }) => ({ since, rate: String(rate) })),
  };
}

export function listStakes(
  { owner, known_version, since, limit, before }: v.InferOutput<typeof ListRequest>,
  { db, clock, settings }: Deps,
): Promise<Answer> {
  return db.transaction(async (tx) => {
    // One snapshot, or a claim in between would show as both pending and balance.
    await tx.query('set transaction isolation level repeatable read, read only');
    const { count, version } = await summarise(tx, owner);
    const pool = await readPool(tx, clock);
    const cursor = await takeCursor(tx, pool);
    const unchanged = version === known_version && !before;
    const seen = since && !limit && !before && !unchanged ? parseCursor(since) : undefined;
    const changes = seen && (await readChanges(tx, owner, seen, cursor));
    const wanted = unchanged ? 0 : Math.min(limit ?? Infinity, MAX_LISTED + 1);
    const found =
      changes?.stakes.filter(({ ended_at }) => ended_at === null) ??
      (await newestStakes(tx, owner, wanted, before));
    const stakes = found.slice(0, MAX_LISTED);
    const valuations = await valueStakes(tx, stakes, () => pool.now);

    return {
      stakes: valuations.map(({ stake, due, accrual }) => describeStake(stake, due, pool, accrual)),
      next: found.length > MAX_LISTED ? String(stakes.at(-1)?.id) : undefined,
      count,
      ...(limit
        ? await describeRest(tx, owner, pool, Math.min(limit, MAX_LISTED))
        : { highest_nft_ids: [] }),
      cursor: formatCursor(cursor),
      changes: changes && describeChanges(changes),
      version,
      unchanged,
      ...amountFields('pending', await readBalance(tx, owner)),
      ...amountFields('min_withdrawal', settings.MIN_WITHDRAWAL),
      ...amountFields('e0_per_hour', HOURLY_EMISSION),
      total_power: totalPower(pool.parent_power),
      parent_power: pool.parent_power,
      current_month_idx: 0,
      now: isoTime(pool.now),
    };
  });
}
