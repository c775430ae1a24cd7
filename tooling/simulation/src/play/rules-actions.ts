import { addRules } from '@bananas/breeding/server';
import { byRarity, RARITIES } from '@bananas/domain/nfts/rarity';
import { FIRST_RULES } from '@bananas/domain/rules/first-rules';
import type { Odds, Rules } from '@bananas/domain/rules/rules';
import type { Game } from '../game';
import type { Random } from '../random';
import type { Story } from '../story';

function newOdds(random: Random): Odds {
  const share = random.between(0, 100);
  const rarity = random.pick(RARITIES.slice(1)) ?? 'mythic';
  return {
    mint_chance: random.between(40, 100),
    children: { [rarity]: share, common: 100 - share },
  };
}

/** The owner changes the prices or the odds, with orders open, paid and being drawn. */
export async function changeRules(game: Game, { rules }: Story): Promise<void> {
  const { random, backend, db, tallies } = game;
  const { version, ...current } = rules.at(-1) ?? { ...FIRST_RULES, version: 1 };
  const next: Rules = random.chance(0.5)
    ? { ...current, odds: { ...byRarity(() => newOdds(random)), two_mythics: newOdds(random) } }
    : {
        ...current,
        pass_price: random.between(4000, 8000),
        breed_fees: byRarity(() => random.between(100, 2000)),
      };
  tallies.operations.add('change the rules');
  await addRules({ ...backend.deps, db }, next, version);
  rules.push({ ...next, version: version + 1 });
}
