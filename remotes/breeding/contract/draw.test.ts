import { createHash, createHmac } from 'node:crypto';
import type { Rarity } from '@bananas/domain/nfts/rarity';
import { commitTo, sampleBelow } from '@bananas/domain/orders/draw';
import { FIRST_RULES } from '@bananas/domain/rules/first-rules';
import { expect, test } from 'vitest';
import { childChances } from './breeding-rules';
import { drawChild } from './draw';

const DRAWS = 100_000;
/** Chi-square at p = 0.001, by degrees of freedom. */
const CRITICAL = [NaN, 10.83, 13.82, 16.27, 18.47, 20.52];

/** The published odds, written out again: the chance of a child, and children in percent. */
const PUBLISHED = [
  ['mythic', 85, { mythic: 55, legendary: 30, epic: 10, rare: 4, uncommon: 1 }],
  ['legendary', 75, { legendary: 60, epic: 25, rare: 10, uncommon: 4, common: 1 }],
  ['epic', 65, { epic: 65, rare: 25, uncommon: 8, common: 2 }],
  ['rare', 55, { rare: 70, uncommon: 25, common: 5 }],
  ['uncommon', 45, { uncommon: 80, common: 20 }],
  ['common', 35, { common: 100 }],
] as const;

function inputs(seed: number, rarityA: Rarity, rarityB: Rarity) {
  return {
    seed: seed.toString(16).padStart(64, '0'),
    terms: { order_id: 'order', account: 'alice', parentA: '1', rarityA, parentB: '2', rarityB },
    paymentTx: 'aa'.repeat(32),
    blockId: 'bb'.repeat(32),
  };
}

function countDraws(rarityA: Rarity, rarityB: Rarity) {
  const counts: Record<string, number> = {};
  const chances = childChances(FIRST_RULES, { rarityA, rarityB });
  for (let seed = 0; seed < DRAWS; seed++) {
    const outcome = drawChild(inputs(seed, rarityA, rarityB), chances).rarity ?? 'nothing';
    counts[outcome] = (counts[outcome] ?? 0) + 1;
  }
  return counts;
}

test.each(PUBLISHED)('100,000 draws with a %s parent fit the odds', (rarity, mint, children) => {
  const chances = Object.entries(children).map(([child, share]) => [child, (mint * share) / 100]);
  const expected: Record<string, number> = { nothing: 100 - mint, ...Object.fromEntries(chances) };
  const counts = countDraws('common', rarity);

  expect(Object.keys(counts).toSorted()).toEqual(Object.keys(expected).toSorted());
  const chiSquare = Object.entries(expected)
    .map(([outcome, percent]) => [counts[outcome], (DRAWS * percent) / 100])
    .reduce((sum, [seen, due]) => sum + (seen - due) ** 2 / due, 0);
  expect(chiSquare).toBeLessThan(CRITICAL[chances.length]);
});

test('two mythics always give a mythic', () => {
  expect(countDraws('mythic', 'mythic')).toEqual({ mythic: DRAWS });
});

test('the commitment and the roll are plain SHA-256 and HMAC', () => {
  const draw = inputs(7, 'rare', 'epic');
  const key = Buffer.from(draw.seed, 'hex');
  const message = `bananas-breed-v1|order|alice|1|rare|2|epic|${draw.paymentTx}|${draw.blockId}|0`;
  const digest = createHmac('sha256', key).update(message).digest('hex');
  expect(commitTo(draw.seed)).toBe(createHash('sha256').update(key).digest('hex'));
  expect(drawChild(draw, []).roll).toBe(Number(BigInt(`0x${digest}`) % 10_000n));
});

test('a value that would favour low rolls is drawn again', () => {
  const values = ['ff'.repeat(32), '2a'];
  expect(sampleBelow(10_000n, (attempt) => values[attempt])).toBe(42n);
});
