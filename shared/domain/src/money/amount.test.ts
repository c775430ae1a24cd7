import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatAmount, parseDecimal, parseQuantity, toDecimal, toQuantity } from './amount';

test('every amount survives the trip through text', () => {
  const roundTrip = fc.property(fc.bigInt(0n, 10n ** 18n), (units) => {
    expect([parseDecimal(toDecimal(units)), parseQuantity(toQuantity(units))]).toEqual([
      units,
      units,
    ]);
  });
  fc.assert(roundTrip, { seed: 1 });
});

test('an amount is cut for display, never rounded up', () => {
  expect(formatAmount(123_499_999_999n, 2)).toBe('1,234.99');
  expect(formatAmount(150_000_000n, 6, 6)).toBe('1.500000');
  expect(formatAmount(-100_000_000_000n)).toBe('-1,000');
});

test('another token or precision is no quantity of BANANAS', () => {
  for (const text of ['1.00000000 WAX', '1.0000 BANANAS', '-1.00000000 BANANAS']) {
    expect(parseQuantity(text)).toBeUndefined();
  }
});
