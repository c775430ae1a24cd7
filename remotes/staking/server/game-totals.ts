import { type Deps, readFact, withinShare } from '@bananas/backend';
import { getTokenBalance } from '@bananas/clients/chain/token';
import { NULL_ACCOUNT } from '@bananas/domain/money/amount';
import { RARITIES, type Rarity } from '@bananas/domain/nfts/rarity';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import { Hours } from '@bananas/domain/wire/setting-values';
import { owedLine } from '../contract/parents-reserve';
import type { Pool } from '../contract/pool';
import { earned, mostAccrual } from '../contract/rewards';
import { totalPower } from '../contract/staking-rules';
import type { TotalsAnswer, TreasuryCover } from '../contract/totals';
import { poolAfter, readPool } from './pool';
import { isoTime } from './stake-row';
import * as v from 'valibot';

import stakingSettings from './settings/staking';

const BURNED_KEPT_MS = 2000;
/** Of the chain hosts, for all visitors together. */
const SHARE = 0.05;

async function readBurned(deps: Deps): Promise<bigint> {
  const { chain, settings } = withinShare(deps, 'totals', SHARE);
  const { value } = await readFact(deps, {
    key: 'burned',
    read: async () => String(await getTokenBalance(chain, settings.TOKEN_CONTRACT, NULL_ACCOUNT)),
    keepFor: () => BURNED_KEPT_MS,
  });
  return BigInt(value);
}

/** Null after ten missed checks, when collectors are told that the cover is not known. */
async function recentCover({
  db,
  clock,
  settings,
}: Deps): Promise<v.InferInput<typeof TreasuryCover> | null> {
  const [kept] = await db.query<Record<'balance' | 'owed', bigint>>(
    'select balance, owed from game.treasury_cover where read_at >= $1',
    [new Date(clock.real() - 10 * settings.HEALTH_CHECK_SECONDS * 1000)],
  );
  if (!kept) return null;
  const { balance, owed } = kept;
  return {
    ...amountFields('balance', balance),
    ...amountFields('owed', owed),
    covered: balance >= owed,
  };
}

/** Until breeding has stored its first rules, the setting says what they will have. */
async function readCooldown({ db, settings }: Deps): Promise<number> {
  const [rules] = await db.query<{ hours: number }>(
    `select rules -> 'cooldown_hours' as hours from game.rules_in_force`,
  );
  return rules?.hours ?? v.parse(v.fallback(Hours, 0), settings.env.BREED_COOLDOWN_HOURS?.trim());
}

/** `pool_left` does not tell: once parents are reserved for as a group, one more needs no room. */
function hasRoomFor(pool: Pool, size: bigint, rarity: Rarity): boolean {
  const child = { kind: 'parent', rarity } as const;
  const line = owedLine(child, { ...pool, accrual: 0n, paid: 0n, age: 0 });
  const after = { ...child, ...line, reserved: earned(child, mostAccrual(0)) };
  const { paid, reserved } = poolAfter(poolAfter(pool, []), [{ after }]);
  return paid + reserved <= size;
}

export async function gameTotals(deps: Deps): Promise<v.InferInput<typeof TotalsAnswer>> {
  const size = stakingSettings(deps.settings).REWARD_POOL;
  const [pool, burned] = await Promise.all([
    readPool(deps.db, deps.clock),
    readBurned(deps).catch(() => null),
  ]);
  return {
    staked_parents: pool.parents,
    staked_lands: pool.lands,
    total_power: totalPower(pool.parent_power),
    ...amountFields('pool', size),
    ...amountFields('paid', pool.paid),
    ...amountFields('reserved', pool.reserved),
    ...amountFields('pool_left', size - pool.paid - pool.reserved),
    room_for_parents: RARITIES.filter((rarity) => hasRoomFor(pool, size, rarity)),
    ...(burned === null ? { burned, burned_units: null } : amountFields('burned', burned)),
    breed_cooldown_hours: await readCooldown(deps),
    treasury: await recentCover(deps),
    now: isoTime(pool.now),
  };
}
