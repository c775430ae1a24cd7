import { bananas } from '@bananas/domain/amount';
import { DAY_SECONDS, POWER_FLOOR } from '@bananas/domain/staking-rules';
import { describe, expect, it } from 'vitest';
import { unconfirmedStake } from '../stakes/active-stake';
import { projectWallet } from './project-wallet';

const land = unconfirmedStake('1', { kind: 'land', rarity: 'common' }, 0);
const parent = unconfirmedStake('2', { kind: 'parent', rarity: 'mythic' }, 0);

describe('projectWallet', () => {
  it('halves each stake by its own age', () => {
    const now = 20 * DAY_SECONDS;
    const [, month] = projectWallet([land, land], [{ ...land, asOf: now }], now, POWER_FLOOR);
    expect(month).toEqual({ label: '30 days', asStaked: bananas(4000), allStaked: bananas(7000) });
  });

  it("lets the wallet's unstaked parents dilute its staked ones", () => {
    const [, month] = projectWallet([parent], [parent], 0, 2 * POWER_FLOOR - 3200);
    expect(month?.asStaked).toBeGreaterThan(bananas(8000));
    expect(month?.allStaked).toBe(bananas(16_000));
  });
});
