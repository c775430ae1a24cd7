import { expect, test } from 'vitest';
import { createRewardModel, EARNERS } from './reward-model';

const DAY = 86_400;
const [common, mythic, land] = [898502, 898507, 898533].map((id) => EARNERS.get(id));

test('a lone parent earns as if the power were at its floor', () => {
  const earns = createRewardModel([{ at: 0, weight: 200n }]);
  expect(earns(common, { start: 0, end: 3600, age: 0 })).toBe(1_250_000_000n / 9n);
});

test('dilution and halving apply to a parent, and only halving to Land', () => {
  const earns = createRewardModel([
    { at: 0, weight: 2_000_000n },
    { at: 10 * DAY, weight: 1_000_001n },
    { at: 40 * DAY, weight: -2_500_000n },
  ]);
  const span = { start: 0, end: 45 * DAY, age: 0 };
  expect(earns(mythic, span)).toBe(7_600_001_200_000_000_000n / 9_000_003n);
  expect(earns(land, span)).toBe(3750n * 100_000_000n);
});
