import * as v from 'valibot';

/** By Valibot's name for a type. */
const TYPE_WORDS = new Map([
  ['string', 'text'],
  ['number', 'a number'],
  ['boolean', 'true or false'],
  ['Array', 'a list'],
  ['Object', 'an object'],
]);

/** Valibot writes a choice as `("a" | ("b" | "c"))`. */
function describeChoice(expected: string): string {
  const choices = expected.replace(/[()]/g, '').split(' | ');
  const words = new Set(choices.map((choice) => TYPE_WORDS.get(choice) ?? choice));
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(words);
}

function describeRule({ kind, type, expected, message, issues }: v.BaseIssue<unknown>): string {
  if (message.startsWith('must ')) return message;
  const reason = issues?.find((each) => each.kind !== 'schema');
  if (reason) return describeRule(reason);
  if (kind === 'schema' && expected) return `must be ${describeChoice(expected)}`;
  const rule = type.replaceAll('_', ' ');
  return `fails the check "${expected ? `${rule} ${expected}` : rule}"`;
}

/**
 * One sentence that names the field and what is wrong with it, such as `owner is missing`.
 * It never repeats the value, which may be a secret.
 */
export function describeIssue(issue: v.BaseIssue<unknown>, whole = 'The value'): string {
  const name = (path: readonly v.IssuePathItem[]): string =>
    path.map(({ key }) => String(key)).join('.') || whole;
  const { path = [] } = issue;
  const last = path.at(-1);
  // Valibot takes a list for an object, and then misses its first field.
  if (last?.type === 'object' && Array.isArray(last.input)) {
    return `${name(path.slice(0, -1))} must be an object`;
  }
  // `issue.input` is what a transform made of the value. The path holds what was given.
  const given = last ? last.value : issue.input;
  return `${name(path)} ${given === undefined ? 'is missing' : describeRule(issue)}`;
}
