import * as v from 'valibot';

/** One sentence that names the field and what is wrong with it, such as `owner is missing`. */
export function describeIssue(issue: v.BaseIssue<unknown>, whole = 'The value'): string {
  const field = v.getDotPath(issue) ?? whole;
  if (issue.input === undefined) return `${field} is missing`;
  if (issue.message.startsWith('must ')) return `${field} ${issue.message}`;
  return issue.expected ? `${field} must be ${issue.expected}` : `${field} is not valid`;
}
