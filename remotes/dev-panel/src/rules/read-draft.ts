import { toApproximate } from '@bananas/domain/money/amount';
import { parseTypedAmountOrZero } from '@bananas/domain/money/typed-amount';
import { byRarity } from '@bananas/domain/nfts/rarity';
import { type Odds, type Pairing, Rules } from '@bananas/domain/rules/rules';
import * as v from 'valibot';

/** What the developer has typed over the rules in force, by path, such as `breed_fees.rare`. */
export type Typed = Readonly<Record<string, string>>;

export interface Draft {
  /** Text that is no number counts as 0 here, and is among the problems. */
  rules: Rules;
  /** By path. */
  problems: Map<string, string>;
}

export function readDraft(current: Rules, typed: Typed): Draft {
  const problems = new Map<string, string>();

  function read(path: string, inForce = 0): number {
    const text = typed[path]?.replace(/^\s*#|%\s*$/g, '').trim();
    if (text === undefined) return inForce;
    const { units, problem } = parseTypedAmountOrZero(text || '0');
    if (units !== undefined) return toApproximate(units);
    problems.set(path, problem.includes('could mean') ? problem : 'must be a number, 0 or more');
    return 0;
  }

  function readOdds(pairing: Pairing): Odds {
    const { mint_chance, children } = current.odds[pairing];
    return {
      mint_chance: read(`odds.${pairing}.mint_chance`, mint_chance),
      children: byRarity(
        (rarity) => read(`odds.${pairing}.children.${rarity}`, children[rarity]) || undefined,
      ),
    };
  }

  const { pass, children, land } = current.templates;
  const rules: Rules = {
    pass_price: read('pass_price', current.pass_price),
    breed_fees: byRarity((rarity) => read(`breed_fees.${rarity}`, current.breed_fees[rarity])),
    odds: { ...byRarity(readOdds), two_mythics: readOdds('two_mythics') },
    cooldown_hours: read('cooldown_hours', current.cooldown_hours),
    templates: {
      pass: read('templates.pass', pass),
      children: byRarity((rarity) => read(`templates.children.${rarity}`, children[rarity])),
      land: byRarity((rarity) => read(`templates.land.${rarity}`, land[rarity])),
    },
  };
  for (const issue of v.safeParse(Rules, rules, { abortPipeEarly: true }).issues ?? []) {
    const path = v.getDotPath(issue) ?? '';
    if (!problems.has(path)) problems.set(path, issue.message);
  }
  return { rules, problems };
}
