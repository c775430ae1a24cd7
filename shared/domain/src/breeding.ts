import { bananas } from './amount';
import { RARITIES, type Rarity, rarityRank } from './rarity';

export type OrderKind = 'pass' | 'breed';

export const PASS_PRICE = bananas(8000);
export const PAYMENT_MEMOS: Record<OrderKind, string> = {
  pass: 'BUY BREED PASS',
  breed: 'BREED FEE',
};

/** By the higher parent's rarity. */
export const BREED_FEES: Record<Rarity, bigint> = {
  common: bananas(250),
  uncommon: bananas(350),
  rare: bananas(500),
  epic: bananas(800),
  legendary: bananas(1200),
  mythic: bananas(1800),
};

/** In percent: the chance of a child, and how children divide among rarities. */
export interface BreedOdds {
  mintChance: number;
  children: Partial<Record<Rarity, number>>;
}

const ODDS: Record<Rarity, BreedOdds> = {
  common: { mintChance: 35, children: { common: 100 } },
  uncommon: { mintChance: 45, children: { uncommon: 80, common: 20 } },
  rare: { mintChance: 55, children: { rare: 70, uncommon: 25, common: 5 } },
  epic: { mintChance: 65, children: { epic: 65, rare: 25, uncommon: 8, common: 2 } },
  legendary: {
    mintChance: 75,
    children: { legendary: 60, epic: 25, rare: 10, uncommon: 4, common: 1 },
  },
  mythic: {
    mintChance: 85,
    children: { mythic: 55, legendary: 30, epic: 10, rare: 4, uncommon: 1 },
  },
};
const TWO_MYTHICS: BreedOdds = { mintChance: 100, children: { mythic: 100 } };

export function higherRarity(a: Rarity, b: Rarity): Rarity {
  return rarityRank(a) >= rarityRank(b) ? a : b;
}

export function breedFee(a: Rarity, b: Rarity): bigint {
  return BREED_FEES[higherRarity(a, b)];
}

export function breedOdds(a: Rarity, b: Rarity): BreedOdds {
  return a === 'mythic' && b === 'mythic' ? TWO_MYTHICS : ODDS[higherRarity(a, b)];
}

export const ROLLS = 10_000;

/** Each possible child, highest first, with its share of the `ROLLS`. The rest mint nothing. */
export function childChances(a: Rarity, b: Rarity): { rarity: Rarity; rolls: number }[] {
  const { mintChance, children } = breedOdds(a, b);
  return RARITIES.toReversed()
    .map((rarity) => ({ rarity, rolls: mintChance * (children[rarity] ?? 0) }))
    .filter(({ rolls }) => rolls > 0);
}
