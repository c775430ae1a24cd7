import { changeTemplates, type Deps, Refusal } from '@bananas/backend';
import { Rules } from '@bananas/domain/rules/rules';
import { describeIssue } from '@bananas/domain/text/describe-issue';
import { toJson } from '@bananas/domain/wire/to-json';
import { listChanges, type RuleChange } from './list-changes';
import { currentRules, findRules } from './read-rules';
import * as v from 'valibot';

export interface RulesChange {
  /** The number that the new rules get. */
  version: number;
  changes: RuleChange[];
}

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

/** Makes every check and changes nothing. `basedOn` is the version that the owner looked at. */
export async function previewRules(
  deps: Deps,
  rules: Rules,
  basedOn: number,
): Promise<RulesChange> {
  const current = await currentRules(deps);
  if (current.version !== basedOn) throw overtaken(basedOn);
  await changeTemplates(deps, rules.templates);
  return { version: basedOn + 1, changes: listChanges(current, rules) };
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
      if (added.length > 0) await setTemplates(tx);
    });
  } else if (current.version !== version) throw overtaken(basedOn);
  const [before, added] = [await findRules(deps, basedOn), await findRules(deps, version)];
  if (!before || !added || listChanges(added, rules).length > 0) throw overtaken(basedOn);
  return { version, changes: listChanges(before, added) };
}
