import { byRarity } from '@bananas/domain/nfts/rarity';
import { bananas } from '@bananas/domain/money/amount';
import { FIRST_RULES } from '@bananas/domain/rules/first-rules';
import { DAY_SECONDS } from '@bananas/domain/time';
import { projectReward } from '@bananas/staking/contract/rewards';
import { expect, test } from 'vitest';
import { describePayback, findPayback } from './payback';

const withFees = (fee: number, rest = {}) => ({
  ...FIRST_RULES,
  breed_fees: { ...byRarity(() => fee), ...rest },
});

test('under the first rules two mythics repay their fee in 3.4 days, and later once diluted', () => {
  expect(describePayback(findPayback(FIRST_RULES, 0))).toBe(
    'the best pair (two mythics) repays its fee of 1,800 BANANAS in 3.4 days',
  );
  expect(findPayback(FIRST_RULES, 2_000_000)?.days).toBeCloseTo(6.75);
});

test('it is the day on which staking has paid the fee, halvings included', () => {
  const { days } = findPayback(withFees(26_000), 0);
  const earned = projectReward(
    { kind: 'parent', rarity: 'mythic' },
    0,
    Math.round(days * DAY_SECONDS),
    0,
  );
  expect([days, earned]).toEqual([75, bananas(26_000)]);
});

test('a pair that may mint nothing counts with its chance, and a fee may never be repaid', () => {
  // A common earns 1,000 in 30 days, and 35 of 100 breeds mint one.
  expect(findPayback(withFees(40_000, { common: 175 }), 0)).toEqual({
    pairing: 'common',
    fee: 175,
    days: 15,
  });
  expect(describePayback(findPayback(withFees(32_001), 0))).toBe('no pair ever repays its fee');
});
