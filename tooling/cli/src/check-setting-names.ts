import { settingsIn } from '@bananas/backend/features/server-code';
import { SETTING_NAMES } from '@bananas/backend/deps/settings';
import { CodedError } from '@bananas/domain/errors';
import { Rules } from '@bananas/domain/rules/rules';
import { loadServerCode } from '@bananas/sandbox/server/load-server-code';
import { SiteConfig } from '@bananas/site/site-config';
import { nearestName } from './nearest-name';

/** Read by the commands, or by a function before it has its settings. */
const OTHER_NAMES = ['DATABASE_URL', 'DEVELOPER_PASSWORD', 'HOST', 'PORT'];
const OF_OTHER_PROGRAMS = /^(SUPABASE|AWS)_/;
const CHANGE_RULES = 'Change the rules with "bananas rules set", or in the dev panel.';
/** They go into version 1 of the rules, so mending the name is not enough in a game that runs. */
const FIRST_RULES = new Map([
  ['BREED_COOLDOWN_HOURS', 'cooldown_hours'],
  ['TEMPLATES', 'templates'],
]);

/** The key that `name` is with a word before or after it, as in BREED_PASS_PRICE. */
function findWithin(name: string, keys: readonly string[]): string | undefined {
  const words = name.split('_');
  if (words.length < 3) return undefined;
  return nearestName(words.slice(1).join(), keys) ?? nearestName(words.slice(0, -1).join(), keys);
}

/** What the owner must have meant. Undefined for a name that is like none of ours. */
function findMeaning(name: string, known: string[], given: readonly string[]): string | undefined {
  // OLD_HOT_KEY beside HOT_KEY is a note, and no slip.
  const unset = known.filter((each) => !given.includes(each));
  const nearest = nearestName(name, known) ?? findWithin(name, unset);
  if (nearest) {
    const rule = FIRST_RULES.get(nearest);
    const moved = ` Once the game has started, that is "${rule}" in the rules. ${CHANGE_RULES}`;
    return `Did you mean ${nearest}?${rule ? moved : ''}`;
  }
  const rules = Object.keys(Rules.entries);
  const rule = nearestName(name, rules) ?? findWithin(name, rules);
  if (rule) return `It is "${rule}" in the rules. ${CHANGE_RULES}`;
  const key = nearestName(name, Object.keys(SiteConfig.entries));
  return key && `It is "${key}" in config.json.`;
}

/**
 * A name that is nearly a known one is refused, since the known one's default would stand in for
 * it. Any other may belong to a function of the owner's own, and gets a warning.
 */
export async function checkSettingNames(file: string, names: readonly string[]): Promise<void> {
  const features = settingsIn(await loadServerCode());
  const known = [
    ...SETTING_NAMES,
    ...OTHER_NAMES,
    ...features.flatMap(({ entries }) => Object.keys(entries)),
  ];
  const slips: string[] = [];
  for (const name of names) {
    if (known.includes(name) || OF_OTHER_PROGRAMS.test(name)) continue;
    const meaning = findMeaning(name, known, names);
    if (meaning) slips.push(`\n  ${name} is not a known setting. ${meaning}`);
    else
      console.warn(
        `warning: ${name} in ${file} is not a known setting. Only a feature that is deployed apart can read it.`,
      );
  }
  if (slips.length > 0) throw new CodedError('bad_file', `${file} is not valid:${slips.join('')}`);
}
