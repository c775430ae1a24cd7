import { getTokenBalance } from '@bananas/clients/chain/token';
import { NULL_ACCOUNT } from '@bananas/domain/money/amount';
import { RARITIES, type Rarity } from '@bananas/domain/nfts/rarity';
import { owedLine } from '../contract/parents-reserve';
import { earned, mostAccrual } from '../contract/rewards';
import { totalPower } from '../contract/staking-rules';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import type { TotalsAnswer } from '../contract/totals';
import type * as v from 'valibot';
import type { Deps } from '@bananas/backend/deps';
import { readFact } from '@bananas/backend/chain/chain-facts';
import { withinShare } from '@bananas/backend/http/host-share';
import { currentRules } from '@bananas/backend/rules/read-rules';
import { type Pool, poolAfter, readPool } from './pool';
import { isoTime } from './stake-row';
import { recentCover } from './weigh-treasury';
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
    breed_cooldown_hours: (await currentRules(deps)).cooldown_hours,
    treasury: await recentCover(deps),
    now: isoTime(pool.now),
  };
}
