import * as v from 'valibot';
import { byRarity, RARITIES, rarityLabel } from '../nfts/rarity';
import { TemplateIds } from '../nfts/template-ids';

const MAX_PRICE = 100_000_000;
const MAX_COOLDOWN_HOURS = 8760;

function whole(least: number, most: number, unit: string): v.GenericSchema<number> {
  const rule = `must be a whole number of ${unit}, from ${least} to ${most.toLocaleString('en')}`;
  return v.pipe(v.number(rule), v.integer(rule), v.minValue(least, rule), v.maxValue(most, rule));
}

const Price = whole(1, MAX_PRICE, 'BANANAS');
const HOURS_RULE = `must be a number of hours, from 0 to ${MAX_COOLDOWN_HOURS.toLocaleString('en')}`;

export function sumShares(shares: Partial<Record<string, number>>): number {
  return RARITIES.reduce((sum, rarity) => sum + (shares[rarity] ?? 0), 0);
}

/** In whole percent, so that every result is a whole number of a draw's 10,000 rolls. */
const Odds = v.object({
  mint_chance: whole(1, 100, 'percent'),
  /** How the children divide among rarities. */
  children: v.pipe(
    v.object(byRarity(() => v.optional(whole(0, 100, 'percent')))),
    v.check(
      (shares) => sumShares(shares) === 100,
      ({ input }) => `must add up to 100, not ${sumShares(input)}`,
    ),
  ),
});
export type Odds = v.InferOutput<typeof Odds>;

/** What the owner may change without code. Fees and odds go by the higher parent's rarity. */
export const Rules = v.object({
  pass_price: Price,
  breed_fees: v.object(byRarity(() => Price)),
  odds: v.object({ ...byRarity(() => Odds), two_mythics: Odds }),
  cooldown_hours: v.pipe(
    v.number(HOURS_RULE),
    v.minValue(0, HOURS_RULE),
    v.maxValue(MAX_COOLDOWN_HOURS, HOURS_RULE),
  ),
  templates: TemplateIds,
});
export type Rules = v.InferOutput<typeof Rules>;

export type NumberedRules = Rules & { version: number };

/** A pair of parents, as far as its odds go. */
export type Pairing = keyof Rules['odds'];
export const PAIRINGS: readonly Pairing[] = [...RARITIES, 'two_mythics'];

export function pairingLabel(pairing: Pairing): string {
  return pairing === 'two_mythics' ? 'Two mythics' : rarityLabel(pairing);
}
