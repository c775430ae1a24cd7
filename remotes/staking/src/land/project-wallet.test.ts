import { bananas, sumUnits } from '@bananas/domain/money/amount';
import { DAY_SECONDS } from '@bananas/domain/time';
import { describe, expect, it } from 'vitest';
import { projectWallet } from './project-wallet';

const land = { kind: 'land', rarity: 'mythic', age: 0 } as const;
const parent = { kind: 'parent', rarity: 'mythic', age: 0 } as const;

describe('projectWallet', () => {
  it('goes on from the time that an NFT has been staked before', () => {
    const [day, month] = projectWallet([], [{ ...land, age: 32 * DAY_SECONDS }], 0);
    expect([day?.allStaked, month?.allStaked]).toEqual([bananas(750), bananas(21_750)]);
  });

  it('does not dilute parents while the real power stays under the floor', () => {
    const [, month] = projectWallet([], Array(100).fill(parent), 0);
    expect(month?.allStaked).toBe(bananas(1_600_000));
  });

  it("lets the wallet's unstaked parents dilute its staked ones", () => {
    const [, month] = projectWallet([parent], [parent], 2_000_000 - 3200);
    expect(month?.asStaked).toBeGreaterThan(bananas(8000));
    expect(month?.allStaked).toBe(bananas(16_000));
  });

  it('gives for stakes of many ages what they come to one by one, to within a unit each', () => {
    const stakes = Array.from({ length: 200 }, (_, n) => ({ ...parent, age: n * 43_211 }));
    const oneByOne = stakes.map((each) => projectWallet([each], [], 0));
    projectWallet(stakes, [], 0).forEach(({ asStaked }, horizon) => {
      const sum = sumUnits(oneByOne.map((rows) => rows[horizon]?.asStaked ?? 0n));
      expect(Math.abs(Number(asStaked - sum))).toBeLessThan(stakes.length);
    });
  });
});
