import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatAmount, parseDecimal, toDecimal, toQuantity } from './amount';
import { parseTypedAmount, parseTypedAmountOrZero } from './typed-amount';

describe('parseTypedAmount', () => {
  it.each([
    [' 1,234.5 ', '1234.5'],
    ['0,5', '0.5'],
    ['.5', '0.5'],
    [',5', '0.5'],
    ['5.', '5'],
    ['007', '7'],
    ['+3', '3'],
    ['1.234', '1.234'],
    ['0,234', '0.234'],
    ['12,34', '12.34'],
    ['1,2345', '1.2345'],
    ['1234,567', '1234.567'],
    ['1,234.', '1234'],
    ['1,234,567', '1234567'],
    ['1.234.567', '1234567'],
    ['1.234,5', '1234.5'],
    ['1 234,567', '1234.567'],
    ['1\u202f234\u00a0567,8', '1234567.8'],
    ['1’234.50', '1234.5'],
    ['12,34,567.8', '1234567.8'],
    ['１２．５', '12.5'],
    ['١٢٫٥', '12.5'],
    ['\ufeff12\u200e\r\n', '12'],
    ['12.5 BANANAS', '12.5'],
    ['12ban', '12'],
    ['0.00000001', '0.00000001'],
    ['1.500000000000', '1.5'],
    ['90071992.54740993', '90071992.54740993'],
  ])('reads %j as %s', (text, decimal) => {
    expect(parseTypedAmount(text)).toEqual({ units: parseDecimal(decimal) });
  });

  it.each([
    ['1,234', '1,234 could mean 1234 or 1.234'],
    [' 250,000 BANANAS', '250,000 could mean 250000 or 250.000'],
    ['0', 'more than 0'],
    ['0,00', 'more than 0'],
    ['-5', 'more than 0'],
    ['−5', 'more than 0'],
    ['0.000000001', 'at most 8 decimals'],
    ['9'.repeat(21), 'too large'],
  ])('says what is wrong with %j', (text, problem) => {
    expect(parseTypedAmount(text)).toEqual({ problem: expect.stringContaining(problem) });
  });

  it.each(
    [
      ['', ' ', '.', 'ten', 'NaN', 'Infinity', '0x10', '1e3', '5k', '5 WAX', '$5', '1/2', '1+1'],
      ['½', '10²', '①', '1 2', '1,2,3', '1..2', '1,23.4', '1.2.3,4', '1.234,567.8', '1,234 567.8'],
    ].flat(),
  )('guesses nothing from %j', (text) => {
    expect(parseTypedAmount(text)).toEqual({ problem: expect.stringContaining('in digits') });
  });

  it('reads back to the unit what the site and the chain write', () => {
    const amounts = fc.bigInt({ min: 1n, max: 10n ** 18n });
    fc.assert(
      fc.property(amounts, (units) => {
        for (const text of [toDecimal(units), toQuantity(units), formatAmount(units, 8, 1)]) {
          expect(parseTypedAmount(text)).toEqual({ units });
        }
      }),
      { seed: 1 },
    );
  });
});

describe('parseTypedAmountOrZero', () => {
  it.each(['0', ' 0.00 ', '0,000', '.0', '0 BANANAS', '０'])('reads %j as nothing', (text) => {
    expect(parseTypedAmountOrZero(text)).toEqual({ units: 0n });
  });

  it('refuses less', () => {
    expect(parseTypedAmountOrZero('-1').problem).toBe('The amount cannot be less than 0.');
  });
});
