import { getTokenBalance } from '@bananas/clients/chain/token';
import { NULL_ACCOUNT } from '@bananas/domain/money/amount';
import { totalPower } from '../contract/staking-rules';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import type { TotalsAnswer } from '../contract/totals';
import type * as v from 'valibot';
import type { Deps } from '@bananas/backend/deps';
import { spendAllowance } from '@bananas/backend/http/rate-limit';
import { currentRules } from '@bananas/backend/rules/read-rules';
import { readPool } from './pool';
import { isoTime } from './stake-row';
import { recentCover } from './weigh-treasury';
import stakingSettings from './settings/staking';

/** Visitors together get one caller's allowance, so they cannot wear out the payouts' nodes. */
async function readBurned(deps: Deps): Promise<bigint> {
  await spendAllowance(deps, 'totals:chain', deps.settings.RATE_LIMIT_PER_MINUTE);
  return getTokenBalance(deps.chain, deps.settings.TOKEN_CONTRACT, NULL_ACCOUNT);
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
    ...(burned === null ? { burned, burned_units: null } : amountFields('burned', burned)),
    breed_cooldown_hours: (await currentRules(deps)).cooldown_hours,
    treasury: await recentCover(deps),
    now: isoTime(pool.now),
  };
}
