import { defineSettings, type Deps, operator, queryOne } from '@bananas/backend';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import { STAKING_SETTINGS } from '@bananas/staking/contract/settings';
import type * as v from 'valibot';
import type { ControlsAnswer } from '../contract/admin';

/** Staking keeps to its budget, the pool, by itself. So the platform knows neither of its figures. */
export async function describeControls(deps: Deps): Promise<v.InferInput<typeof ControlsAnswer>> {
  const { features, ...controls } = await operator.describeControls(deps);
  const { paid } = await queryOne<{ paid: bigint }>(
    deps.db,
    'select paid from game.pool_with_claims',
  );
  const pool = {
    ...amountFields('budget', defineSettings(STAKING_SETTINGS)(deps.settings).REWARD_POOL),
    ...amountFields('credited', paid),
  };
  return {
    ...controls,
    features: features.map((each) => (each.name === 'staking' ? { ...each, ...pool } : each)),
    staking_paused: features.some(({ name, paused }) => name === 'staking' && paused),
  };
}
