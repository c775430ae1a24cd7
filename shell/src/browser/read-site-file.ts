import { describeIssue } from '@bananas/domain/text/describe-issue';
import { CodedError } from '@bananas/domain/errors';
import * as v from 'valibot';
import { LOAD_TIMEOUT_MS, withTimeout } from './with-timeout';

type SiteFile = 'config.json' | 'remotes.json' | `remotes/${string}.json`;

function problem(file: SiteFile, why: string): CodedError {
  return new CodedError('bad_site_file', `${file} ${why}.`);
}

async function download(file: SiteFile): Promise<string> {
  const early = window.earlyFetches?.[file];
  delete window.earlyFetches?.[file];
  const response = await (early ?? fetch(`/${file}`, { cache: 'no-cache' })).catch(() => {
    throw problem(file, 'could not be reached');
  });
  if (response.status === 404) throw problem(file, 'is missing from its server');
  if (!response.ok) throw problem(file, 'could not be read: its server is not working just now');
  return response.text();
}

function parseJson(file: SiteFile, text: string): unknown {
  // A static host answers with its fallback page for a file that it does not have.
  if (text.trimStart().startsWith('<')) throw problem(file, 'is missing: a web page came instead');
  try {
    return JSON.parse(text);
  } catch {
    throw problem(file, 'is not valid JSON');
  }
}

/** Fetches and checks one of the site's JSON files. A failure names the file and says why. */
export async function readSiteFile<Content>(
  file: SiteFile,
  schema: v.GenericSchema<unknown, Content>,
): Promise<Content> {
  const late = problem(file, `did not arrive within ${LOAD_TIMEOUT_MS / 1000} seconds`);
  const parsed = v.safeParse(schema, parseJson(file, await withTimeout(download(file), late)));
  if (parsed.success) return parsed.output;
  throw problem(file, `is wrong: ${describeIssue(parsed.issues[0], 'its content')}`);
}
