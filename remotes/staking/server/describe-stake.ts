import { rarityLabel } from '@bananas/domain/nfts/rarity';
import { DAY_SECONDS, HOUR_SECONDS } from '@bananas/domain/time';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import type { Pool } from '../contract/pool';
import { ACCRUAL_PER_PERIOD, earnedExactly, rewardRate } from '../contract/rewards';
import type { Stake } from '../contract/staking';
import { ageAt, LOCK_SECONDS, periodIndex, totalPower } from '../contract/staking-rules';
import { isoTime, type StakeRow } from './stake-row';
import type * as v from 'valibot';

export function describeStake(
  stake: StakeRow,
  pending: bigint,
  pool: Pool,
  accrual = 0n,
): v.InferInput<typeof Stake> {
  const age = ageAt(stake, pool.now);
  const period = periodIndex(age);
  const power = totalPower(pool.parent_power);
  const known = (amount: bigint): bigint => (stake.doubted ? 0n : amount);
  const per = (seconds: number): bigint => known(rewardRate(stake, period, seconds, power));
  return {
    id: String(stake.id),
    nft_id: stake.nft_id,
    owner: stake.owner,
    template_id: stake.template_id,
    kind: stake.kind,
    rarity_key: rarityLabel(stake.rarity),
    is_active: stake.ended_at === null,
    ...(stake.doubted && { is_waiting: true }),
    staked_at: isoTime(stake.staked_at),
    unlock_at: isoTime(stake.staked_at + LOCK_SECONDS),
    staked_seconds: age,
    month_idx: period,
    ...amountFields('pending_tokens', known(pending)),
    pending_remainder: String(known(earnedExactly(stake, accrual) % ACCRUAL_PER_PERIOD)),
    ...amountFields('per_day_now', per(DAY_SECONDS)),
    ...amountFields('per_hour_now', per(HOUR_SECONDS)),
  };
}
