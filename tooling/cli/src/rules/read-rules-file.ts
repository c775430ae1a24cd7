import { parseRules } from '@bananas/breeding/server';
import { CodedError, errorMessage } from '@bananas/domain/errors';
import { Rules } from '@bananas/domain/rules/rules';
import { RulesVersion } from '@bananas/domain/wire/values';
import { readJson } from '../read-json';
import { describeUnknown, unknownKeys } from '../site/checks/unknown-keys';
import * as v from 'valibot';

const Printed = v.object({ version: v.optional(RulesVersion) });
const RulesFile = v.object({ ...Printed.entries, ...Rules.entries });

/** As `rules get` prints it. Any unknown key is refused: its writer meant it to change something. */
export async function readRulesFile(file: string): Promise<v.InferOutput<typeof RulesFile>> {
  const given = await readJson(file, Printed);
  if (given === undefined) throw new CodedError('no_rules', `${file} does not exist.`);
  const unknown = unknownKeys(RulesFile, given)
    .map((key) => `\n  ${describeUnknown(key)}`)
    .join('');

  let rules: Rules;
  try {
    rules = parseRules(given);
  } catch (error) {
    throw new CodedError('bad_file', `${file}: ${errorMessage(error)}${unknown}`);
  }
  if (unknown) throw new CodedError('bad_file', `${file} is not valid:${unknown}`);
  return { ...rules, version: given.version };
}
