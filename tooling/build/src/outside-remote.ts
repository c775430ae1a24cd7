import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CodedError } from '@bananas/domain/errors';
import { describeIssue } from '@bananas/domain/text/describe-issue';
import { RemoteName } from '@bananas/site/remote-list';
import * as v from 'valibot';
import type { App } from './apps';

const Manifest = v.pipe(
  v.string(),
  v.trim(),
  v.parseJson(undefined, 'is not valid JSON'),
  v.object({
    name: v.pipe(
      v.string(),
      v.transform((name) => name.replace(/^@[^/]+\//, '')),
      RemoteName,
    ),
    version: v.string(),
  }),
);

/** The remote of another repository that lives in `dir`. It has its package's name, less any scope. */
export function readOutsideRemote(dir: string): App {
  const missing = ['remote.config.ts', 'package.json'].find((file) => !existsSync(join(dir, file)));
  if (missing) {
    throw new CodedError(
      'not_a_remote',
      `${dir} has no ${missing}. Run this in a remote's folder, which "bananas new <name>" makes.`,
    );
  }
  const file = join(dir, 'package.json');
  const { issues, success, output } = v.safeParse(Manifest, readFileSync(file, 'utf8'));
  if (!success) throw new CodedError('bad_package', `${file}: ${describeIssue(issues[0], 'it')}.`);
  const distDir = join(dir, 'dist');
  return { name: output.name, dir, distDir, descriptor: join(distDir, 'remote.json') };
}
