/** From lowest to highest. */
export const RARITIES = ['common', 'uncommon', 'rare', 'epic', 'legendary', 'mythic'] as const;
export type Rarity = (typeof RARITIES)[number];

/** Rarity is free text on chain, and some templates spell it `uncomon`. */
export function parseRarity(text: string | null | undefined): Rarity | undefined {
  const word = text?.trim().toLowerCase();
  return word === 'uncomon' ? 'uncommon' : RARITIES.find((rarity) => rarity === word);
}

export function rarityRank(rarity: Rarity): number {
  return RARITIES.indexOf(rarity);
}

export function rarityLabel(rarity: Rarity): string {
  return rarity.charAt(0).toUpperCase() + rarity.slice(1);
}

export function byRarity<Value>(valueOf: (rarity: Rarity) => Value): Record<Rarity, Value>;
export function byRarity(valueOf: (rarity: Rarity) => unknown): Record<string, unknown> {
  return Object.fromEntries(RARITIES.map((rarity) => [rarity, valueOf(rarity)]));
}
