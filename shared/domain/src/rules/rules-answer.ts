import { bananas } from '../money/amount';
import { byRarity } from '../nfts/rarity';
import type { TemplateIds } from '../nfts/template-ids';
import type { RulesAnswer } from '../wire/rules';
import type { NumberedRules } from './rules';

export function toRulesAnswer(
  rules: NumberedRules,
  earlier: readonly TemplateIds[] = [],
): RulesAnswer {
  return {
    ...rules,
    pass_price_units: String(bananas(rules.pass_price)),
    breed_fees_units: byRarity((rarity) => String(bananas(rules.breed_fees[rarity]))),
    earlier_templates: [...earlier],
  };
}
