import { bananas, sumUnits, toApproximate } from '@bananas/domain/amount';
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
    expect(month?.asStaked).toBe(bananas(4000));
    // Three stakes at their mean age earn 2,333.33... each, and the last fraction of a unit is cut.
    expect(month?.allStaked).toBe(bananas(7000) - 1n);
  });

  it('gives for stakes of many ages what they come to one by one', () => {
    const stakes = Array.from({ length: 200 }, (_, n) => ({ ...parent, age: n * 43_210 }));
    const oneByOne = stakes.map((each) => projectWallet([each], [], 0, POWER_FLOOR));
    projectWallet(stakes, [], 0, POWER_FLOOR).forEach(({ asStaked }, horizon) => {
      const sum = sumUnits(oneByOne.map((rows) => rows[horizon]?.asStaked ?? 0n));
      expect(toApproximate(asStaked)).toBeCloseTo(toApproximate(sum), 2);
    });
  });

  it("lets the wallet's unstaked parents dilute its staked ones", () => {
    const [, month] = projectWallet([parent], [parent], 0, 2 * POWER_FLOOR - 3200);
    expect(month?.asStaked).toBeGreaterThan(bananas(8000));
    expect(month?.allStaked).toBe(bananas(16_000));
  });
});
