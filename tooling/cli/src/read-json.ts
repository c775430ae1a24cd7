import { readFile } from 'node:fs/promises';
import { fileText } from '@bananas/domain/tables/file-text';
import { describeIssue } from '@bananas/domain/text/describe-issue';
import { CodedError, errorCode, errorMessage } from '@bananas/domain/errors';
import * as v from 'valibot';

/** Reads and checks a JSON file, as `parseJson` does. A missing file is undefined. */
export async function readJson<Schema extends v.GenericSchema>(
  file: string,
  schema: Schema,
): Promise<v.InferInput<Schema> | undefined> {
  const bytes = await readFile(file).catch((cause: unknown) => {
    if (errorCode(cause) === 'ENOENT') return undefined;
    throw unreadable(file, cause);
  });
  return bytes && parseJson(file, bytes, schema);
}

/** Checks a file's JSON and gives it as written, with any fields that a newer version has added. */
export function parseJson<Schema extends v.GenericSchema>(
  file: string,
  bytes: Uint8Array,
  schema: Schema,
): v.InferInput<Schema> {
  let value: unknown;
  try {
    value = JSON.parse(fileText(bytes, file));
  } catch (cause) {
    throw unreadable(file, cause);
  }
  if (v.is(schema, value)) return value;

  const { issues = [] } = v.safeParse(schema, value, { abortPipeEarly: true });
  const problems = issues.map((issue) => `\n  ${describeIssue(issue, 'the file')}`).join('');
  throw new CodedError('bad_file', `${file} is not valid:${problems}`);
}

function unreadable(file: string, cause: unknown): CodedError {
  return new CodedError('bad_file', `${file} cannot be read as JSON: ${errorMessage(cause)}`);
}
