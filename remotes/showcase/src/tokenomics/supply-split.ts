import { MAX_SUPPLY, REWARD_POOL } from '@bananas/staking/contract/staking-rules';

interface Slice {
  label: string;
  units: bigint;
  percent: number;
  /** Where it begins, in percent of the whole. */
  start: number;
  colour: string;
}

const rewards = Number((REWARD_POOL * 100n) / MAX_SUPPLY);

export const SUPPLY_SPLIT: readonly Slice[] = [
  {
    label: 'Staking rewards',
    units: REWARD_POOL,
    percent: rewards,
    start: 0,
    colour: 'var(--banana)',
  },
  {
    label: 'Team and development',
    units: MAX_SUPPLY - REWARD_POOL,
    percent: 100 - rewards,
    start: rewards,
    colour: 'var(--berry)',
  },
];
