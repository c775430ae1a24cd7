import type { KnownTemplates } from '@bananas/domain/nfts/template-ids';
import { FIRST_RULES } from '@bananas/domain/rules/first-rules';
import { type NumberedRules, Rules } from '@bananas/domain/rules/rules';
import * as v from 'valibot';
import { queryOne, toJson } from '../database/database';
import type { Deps } from '../deps';

interface RulesRow {
  version: number;
  rules: Rules;
}

function firstRules({ settings }: Deps): Rules {
  const { TEMPLATES: templates, BREED_COOLDOWN_HOURS: cooldown_hours } = settings;
  return { ...FIRST_RULES, templates, cooldown_hours };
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
    [toJson(firstRules(deps)), new Date(deps.clock.real())],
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
  return version === 1 ? { version, ...firstRules(deps) } : undefined;
}

/** The templates of these rules, and each other set that a version before them had. */
export async function templatesOf(
  { db }: Deps,
  { version, templates }: NumberedRules,
): Promise<Required<KnownTemplates>> {
  if (version === 1) return { ...templates, earlier: [] };
  const rows = await db.query<Pick<Rules, 'templates'>>(
    `select rules -> 'templates' as templates from game.rules
     where version < $1 and rules -> 'templates' <> $2::jsonb
     group by 1 order by max(version) desc`,
    [version, toJson(templates)],
  );
  return { ...templates, earlier: rows.map((row) => row.templates) };
}

/** The game's templates, read once for each function call or worker round. */
export async function knownTemplates(deps: Deps): Promise<KnownTemplates> {
  deps.known.templates ??= await templatesOf(deps, await currentRules(deps));
  return deps.known.templates;
}
