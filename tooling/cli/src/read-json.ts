import { readFile } from 'node:fs/promises';
import { describeIssue } from '@bananas/domain/describe-issue';
import { CodedError, errorCode, errorMessage } from '@bananas/domain/errors';
import * as v from 'valibot';

/**
 * Checks a JSON file and gives it as written, with any fields that a newer version has added.
 * A missing file is undefined.
 */
export async function readJson<Schema extends v.GenericSchema>(
  file: string,
  schema: Schema,
): Promise<v.InferInput<Schema> | undefined> {
  let value: unknown;
  try {
    // Windows editors put a byte order mark first.
    value = JSON.parse((await readFile(file, 'utf8')).replace(/^\uFEFF/, ''));
  } catch (cause) {
    if (errorCode(cause) === 'ENOENT') return undefined;
    throw new CodedError('bad_file', `${file} cannot be read as JSON: ${errorMessage(cause)}`);
  }
  if (v.is(schema, value)) return value;

  const { issues = [] } = v.safeParse(schema, value, { abortPipeEarly: true });
  const problems = issues.map((issue) => `\n  ${describeIssue(issue, 'the file')}`).join('');
  throw new CodedError('bad_file', `${file} is not valid:${problems}`);
}
