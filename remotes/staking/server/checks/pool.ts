import { defineCheck } from '@bananas/backend';
import { readPool } from '../pool';
import stakingSettings from '../settings/staking';

export default defineCheck({
  title: 'Reward pool',
  remedy: 'If the treasury can pay more, raise REWARD_POOL.',
  // Every game ends with a spent pool, and a monitor that is always red would hide a real fault.
  isAdvice: true,
  async run({ db, clock, settings }) {
    const size = stakingSettings(settings).REWARD_POOL;
    const { paid, reserved } = await readPool(db, clock);
    if (size - paid - reserved >= size / 100n) return undefined;
    return 'Under 1% of the reward pool is free, so new stakes may be refused.';
  },
});
