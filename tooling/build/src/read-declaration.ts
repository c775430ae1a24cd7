import { describeIssue } from '@bananas/domain/text/describe-issue';
import { CodedError } from '@bananas/domain/errors';
import { RemoteDeclaration } from '@bananas/site/remote-list';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as v from 'valibot';
import type { App } from './apps';

export async function readDeclaration(remote: App): Promise<RemoteDeclaration> {
  const file = join(remote.dir, 'remote.config.ts');
  const exports: { default?: unknown } = await import(pathToFileURL(file).href);
  const parsed = v.safeParse(RemoteDeclaration, exports.default);
  if (parsed.success) return parsed.output;
  const why = describeIssue(parsed.issues[0], 'the default export');
  throw new CodedError('bad_declaration', `${file}: ${why}.`);
}
