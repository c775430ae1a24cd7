import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findApp, remoteNames, WORKSPACE_DIR } from '@bananas/build/apps';
import { readDeclaration } from '@bananas/build/read-declaration';
import { scaffoldRemote } from '@bananas/build/scaffold-remote';
import { describeIssue } from '@bananas/domain/describe-issue';
import { CodedError } from '@bananas/domain/errors';
import { RemoteName } from '@bananas/domain/remote-list';
import * as v from 'valibot';
import { pnpm } from '../bin/set-up.js';
import { RESERVED_ROUTE } from './site/check-release';

/** The name becomes a package, a route and an anchor, so it must be free as all three. */
async function findClash(name: string): Promise<string | undefined> {
  const folder = [
    `remotes/${name}`,
    `shared/${name}`,
    `tooling/${name}`,
    `${name}/package.json`,
  ].find((path) => existsSync(join(WORKSPACE_DIR, path)));
  if (folder) return `${folder} exists`;
  if (RESERVED_ROUTE.test(`/${name}`)) return `the site itself uses /${name}`;
  for (const other of remoteNames()) {
    const { routes, slots } = await readDeclaration(findApp(other));
    if (routes.some(({ path }) => path === `/${name}`)) return `${other} has the route /${name}`;
    if (slots.some(({ anchor }) => anchor === name)) return `${other} has the anchor #${name}`;
  }
  return undefined;
}

export async function newRemote(name: string): Promise<void> {
  const { issues } = v.safeParse(RemoteName, name);
  if (issues) throw new CodedError('bad_name', `${describeIssue(issues[0], 'The name')}.`);
  const clash = await findClash(name);
  if (clash) throw new CodedError('name_taken', `The name "${name}" is taken: ${clash}.`);

  await scaffoldRemote(name, join(WORKSPACE_DIR, 'remotes', name));
  pnpm('install --no-frozen-lockfile --prefer-offline --loglevel=error');
  console.log(`Made remotes/${name}. See it at /${name} with: npm run dev -- ${name}`);
}
