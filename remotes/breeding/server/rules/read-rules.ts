import { type Deps, knownTemplates, queryOne } from '@bananas/backend';
import { FIRST_RULES } from '@bananas/domain/rules/first-rules';
import { type NumberedRules, Rules } from '@bananas/domain/rules/rules';
import { toJson } from '@bananas/domain/wire/to-json';
import breedingSettings from '../settings/breeding';
import * as v from 'valibot';

interface RulesRow {
  version: number;
  rules: Rules;
}

async function firstRules(deps: Deps): Promise<Rules> {
  const { earlier: _, ...templates } = await knownTemplates(deps);
  return {
    ...FIRST_RULES,
    templates,
    cooldown_hours: breedingSettings(deps.settings).BREED_COOLDOWN_HOURS,
  };
}

/** `jsonb` sorts keys by length. Parsing puts them back in the order that people read them in. */
function numbered({ version, rules }: RulesRow): NumberedRules {
  const parsed = v.safeParse(Rules, rules);
  return { version, ...(parsed.success ? parsed.output : rules) };
}

/** The version in force. The first call in a game's life writes version 1. */
export async function currentRules(deps: Deps): Promise<NumberedRules> {
  const latest = 'select version, rules from game.rules order by version desc limit 1';
  const [row] = await deps.db.query<RulesRow>(latest);
  if (row) return numbered(row);
  await deps.db.query(
    'insert into game.rules (version, rules, created_at) values (1, $1, $2) on conflict do nothing',
    [toJson(await firstRules(deps)), new Date(deps.clock.real())],
  );
  return numbered(await queryOne<RulesRow>(deps.db, latest));
}

/** Undefined when there is no such version. */
export async function findRules(deps: Deps, version: number): Promise<NumberedRules | undefined> {
  const [row] = await deps.db.query<RulesRow>(
    'select version, rules from game.rules where version = $1',
    [version],
  );
  if (row) return numbered(row);
  return version === 1 ? { version, ...(await firstRules(deps)) } : undefined;
}
