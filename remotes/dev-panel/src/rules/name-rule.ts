import { PAIRINGS, pairingLabel } from '@bananas/domain/rules/rules';
import { RARITIES, rarityLabel } from '@bananas/domain/nfts/rarity';

const NAMES = new Map<string, string>([
  ['pass_price', 'Breed Pass price'],
  ['cooldown_hours', 'Cooldown in hours'],
  ['templates', 'The templates'],
  ['templates.pass', 'Breed Pass template'],
]);
for (const rarity of RARITIES) {
  NAMES.set(`breed_fees.${rarity}`, `${rarityLabel(rarity)} fee`);
  NAMES.set(`templates.children.${rarity}`, `${rarityLabel(rarity)} child template`);
  NAMES.set(`templates.land.${rarity}`, `${rarityLabel(rarity)} Land template`);
}
for (const pairing of PAIRINGS) {
  const label = pairingLabel(pairing);
  NAMES.set(`odds.${pairing}.mint_chance`, `${label} mint chance`);
  NAMES.set(`odds.${pairing}.children`, `${label} children’s shares`);
  for (const rarity of RARITIES) {
    NAMES.set(`odds.${pairing}.children.${rarity}`, `${label} share of ${rarity} children`);
  }
}

/** A path in the rules, as the form labels it. */
export function nameRule(path: string): string {
  return NAMES.get(path) ?? path;
}
