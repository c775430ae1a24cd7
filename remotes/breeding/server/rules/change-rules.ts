import { changeTemplates, type Deps, operator, queryOne, Refusal } from '@bananas/backend';
import { Rules } from '@bananas/domain/rules/rules';
import { describeIssue } from '@bananas/domain/text/describe-issue';
import { toJson } from '@bananas/domain/wire/to-json';
import type { RulesChange } from '../../contract/change-rules';
import { findPayback } from '../../contract/payback';
import { listChanges } from './list-changes';
import { currentRules, findRules } from './read-rules';
import * as v from 'valibot';

export function parseRules(given: unknown): Rules {
  const parsed = v.safeParse(Rules, given, { abortPipeEarly: true });
  if (parsed.success) return parsed.output;
  const problems = parsed.issues.map((issue) => describeIssue(issue, 'the whole value'));
  throw new Refusal(400, 'bad_rules', `The rules are wrong: ${problems.join('; ')}.`);
}

function overtaken(basedOn: number): Refusal {
  const message = `Version ${basedOn} is not the one in force, so nothing was changed. Look at the current rules first.`;
  return new Refusal(409, 'rules_changed', message);
}

async function compare(deps: Deps, version: number, from: Rules, to: Rules): Promise<RulesChange> {
  const { parent_power: power } = await queryOne<{ parent_power: number }>(
    deps.db,
    'select parent_power from game.pool_with_claims',
  );
  const payback = { from: findPayback(from, power), to: findPayback(to, power) };
  return { version, changes: listChanges(from, to), payback };
}

function describeVersion(version: number, from: Rules, to: Rules): string {
  const changes = listChanges(from, to).map((each) => `${each.rule}: ${each.from} to ${each.to}.`);
  return [`Put version ${version} of the rules in force.`, ...changes].join(' ');
}

/** Makes every check and changes nothing. `basedOn` is the version that the owner looked at. */
export async function previewRules(
  deps: Deps,
  rules: Rules,
  basedOn: number,
): Promise<RulesChange> {
  const current = await currentRules(deps);
  if (current.version !== basedOn) throw overtaken(basedOn);
  await changeTemplates(deps, rules.templates);
  return compare(deps, basedOn + 1, current, rules);
}

/** Adds the version after `basedOn`. A repeat finds its own version there, and answers the same. */
export async function addRules(deps: Deps, rules: Rules, basedOn: number): Promise<RulesChange> {
  const version = basedOn + 1;
  const current = await currentRules(deps);
  if (current.version === basedOn) {
    const setTemplates = await changeTemplates(deps, rules.templates);
    await deps.db.transaction(async (tx) => {
      const added = await tx.query(
        `insert into game.rules (version, rules, created_at) values ($1, $2, $3)
         on conflict do nothing returning 1`,
        [version, toJson(rules), new Date(deps.clock.real())],
      );
      if (added.length === 0) return;
      await setTemplates(tx);
      const text = describeVersion(version, current, rules);
      await operator.logAction(tx, deps, { kind: 'rules', text });
    });
  } else if (current.version !== version) throw overtaken(basedOn);
  const [before, added] = [await findRules(deps, basedOn), await findRules(deps, version)];
  if (!before || !added || listChanges(added, rules).length > 0) throw overtaken(basedOn);
  return compare(deps, version, before, added);
}
