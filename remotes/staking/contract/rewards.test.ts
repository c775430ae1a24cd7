import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bananas } from '@bananas/domain/money/amount';
import { accrue, mostAccrual, projectReward, rewardRate, undiluted } from './rewards';
import { DAY_SECONDS, HOUR_SECONDS } from '@bananas/domain/time';
import { PERIOD_SECONDS, PERIODS } from './staking-rules';

const LIFE = PERIODS * PERIOD_SECONDS;
const seconds = fc.integer({ min: 0, max: LIFE + PERIOD_SECONDS });

test('a stretch accrues the same wherever it is cut, and never more than was reserved', () => {
  const property = fc.property(seconds, seconds, seconds, (age, first, second) => {
    const end = first + second;
    const whole = accrue({ start: 0, end, age }, undiluted);
    const before = accrue({ start: 0, end: first, age }, undiluted);
    expect(before + accrue({ start: first, end, age: age + first }, undiluted)).toBe(whole);
    expect(whole + mostAccrual(age + end)).toBe(mostAccrual(age));
  });
  fc.assert(property, { seed: 1 });
});

test('power above the floor dilutes parents and not Land', () => {
  const rate = (kind: 'parent' | 'land', power: number) =>
    rewardRate({ kind, rarity: 'mythic' }, 0, HOUR_SECONDS, power);
  expect([rate('parent', 0), rate('parent', 2_000_000)]).toEqual([2_222_222_222n, 1_111_111_111n]);
  expect(rate('land', 2_000_000)).toBe(6_250_000_000n);
});

test('a projection crosses halvings, and ends with the last period', () => {
  const land = { kind: 'land', rarity: 'common' } as const;
  expect(projectReward(land, 29 * DAY_SECONDS, 2 * DAY_SECONDS, 0)).toBe(bananas(150));
  expect(projectReward(land, LIFE, LIFE, 0)).toBe(0n);
});
