import { RARITIES, rarityLabel } from '@bananas/domain/nfts/rarity';
import { type Odds, PAIRINGS, pairingLabel, type Rules } from '@bananas/domain/rules/rules';
import { formatCount } from '@bananas/domain/text/format-count';

interface RuleChange {
  rule: string;
  from: string;
  to: string;
}

function describeOdds({ mint_chance, children }: Odds): string {
  const shares = RARITIES.toReversed()
    .filter((rarity) => children[rarity])
    .map((rarity) => `${rarity} ${children[rarity]}%`);
  return `${mint_chance}% mint (${shares.join(', ')})`;
}

/** Each rule's name, with its value in words. */
function inWords(rules: Rules): Map<string, string> {
  const { pass_price, breed_fees, odds, cooldown_hours, templates } = rules;
  const words = new Map([['Breed Pass price', `${formatCount(pass_price)} BANANAS`]]);
  for (const rarity of RARITIES) {
    words.set(`${rarityLabel(rarity)} fee`, `${formatCount(breed_fees[rarity])} BANANAS`);
  }
  for (const pairing of PAIRINGS) {
    words.set(`${pairingLabel(pairing)} odds`, describeOdds(odds[pairing]));
  }
  words.set('Cooldown', cooldown_hours === 0 ? 'none' : `${cooldown_hours} h`);
  words.set('Breed Pass template', String(templates.pass));
  for (const rarity of RARITIES) {
    words.set(`${rarityLabel(rarity)} child template`, String(templates.children[rarity]));
    words.set(`${rarityLabel(rarity)} Land template`, String(templates.land[rarity]));
  }
  return words;
}

export function listChanges(before: Rules, after: Rules): RuleChange[] {
  const next = inWords(after);
  return [...inWords(before)]
    .map(([rule, from]) => ({ rule, from, to: next.get(rule) ?? '' }))
    .filter(({ from, to }) => from !== to);
}
