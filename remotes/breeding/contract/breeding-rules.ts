import { bananas } from '@bananas/domain/money/amount';
import { RARITIES, type Rarity, rarityRank } from '@bananas/domain/nfts/rarity';
import type { NumberedRules, Odds, Rules } from '@bananas/domain/rules/rules';
import type { Chance, OrderRules } from '@bananas/domain/wire/order';

export type OrderKind = 'pass' | 'breed';

export const PAYMENT_MEMOS: Record<OrderKind, string> = {
  pass: 'BUY BREED PASS',
  breed: 'BREED FEE',
};

export interface Pair {
  rarityA: Rarity;
  rarityB: Rarity;
}

function higherRarity({ rarityA, rarityB }: Pair): Rarity {
  return rarityRank(rarityA) >= rarityRank(rarityB) ? rarityA : rarityB;
}

/** In whole BANANAS: the least that a breed with a parent of this rarity can cost. */
export function lowestFee({ breed_fees }: Rules, rarity: Rarity = 'common'): number {
  return Math.min(...RARITIES.slice(rarityRank(rarity)).map((each) => breed_fees[each]));
}

export function breedOdds({ odds }: Rules, pair: Pair): Odds {
  const isTwoMythics = pair.rarityA === 'mythic' && pair.rarityB === 'mythic';
  return odds[isTwoMythics ? 'two_mythics' : higherRarity(pair)];
}

/** Each possible child, highest first, with its share of the `ROLLS`. The rest mint nothing. */
export function childChances(rules: Rules, pair: Pair): Chance[] {
  const { mint_chance, children } = breedOdds(rules, pair);
  return RARITIES.toReversed()
    .map((rarity) => ({
      rarity,
      rolls: mint_chance * (children[rarity] ?? 0),
      template_id: rules.templates.children[rarity],
    }))
    .filter(({ rolls }) => rolls > 0);
}

/** What these rules make of a breed of this pair, or of a pass when there is none. */
export function offerOf(rules: NumberedRules, pair: Pair | null): OrderRules {
  return {
    version: rules.version,
    price_units: String(bananas(pair ? rules.breed_fees[higherRarity(pair)] : rules.pass_price)),
    chances: pair ? childChances(rules, pair) : [],
  };
}

function priceAndOdds({ price_units, chances }: OrderRules): string {
  return [price_units, ...chances.map(({ rarity, rolls }) => `${rarity}:${rolls}`)].join();
}

/** Whether a collector who agreed to the one has agreed to the other. */
export function isSameOffer(a: OrderRules, b: OrderRules): boolean {
  return priceAndOdds(a) === priceAndOdds(b);
}
