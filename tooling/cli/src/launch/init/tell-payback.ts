import { describePayback, findPayback } from '@bananas/breeding/contract/payback';
import { breedingSettings } from '@bananas/breeding/server';
import { FIRST_RULES } from '@bananas/domain/rules/first-rules';
import { type Game, SECRETS_FILE } from '../game-folder';

/** The first rules let one collector's stakes grow very fast, which an owner should choose knowingly. */
export function tellPayback({ settings }: Game): string {
  const hours = breedingSettings(settings).BREED_COOLDOWN_HOURS;
  const pace =
    hours === 0
      ? `There is no cooldown, so a collector who breeds again with every reward can take much of what the others earn. For one breed a day for each account, put BREED_COOLDOWN_HOURS=24 in ${SECRETS_FILE} before the first deploy.`
      : `BREED_COOLDOWN_HOURS lets each account breed once in ${hours} hours.`;
  return [
    `Under the first rules, ${describePayback(findPayback(FIRST_RULES, 0))}.`,
    pace,
    'Once the game runs, "bananas rules set" changes the cooldown and the fees.',
  ].join('\n');
}
