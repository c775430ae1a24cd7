import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findApp, isSourceCheckout, remoteNames, SHELL, WORKSPACE_DIR } from '@bananas/build/apps';
import { describeRemote } from '@bananas/build/describe-remote';
import { readDeclaration } from '@bananas/build/read-declaration';
import { findServerCode } from '@bananas/build/server-files';
import { PLATFORM } from '@bananas/build/server-roots';
import { CodedError } from '@bananas/domain/errors';
import { describeIssue } from '@bananas/domain/text/describe-issue';
import { RemoteName } from '@bananas/site/remote-list';
import * as v from 'valibot';
import { RESERVED_ROUTE } from '../site/check-release';

/** In the workspace the name also becomes a package. */
function findWorkspaceClash(name: string): string | undefined {
  const paths = [`remotes/${name}`, `shared/${name}`, `tooling/${name}`, `${name}/package.json`];
  const path = paths.find((each) => existsSync(join(WORKSPACE_DIR, each)));
  return path && `${path} exists`;
}

function findFunctionClash(name: string): string | undefined {
  if (name === PLATFORM) return 'it stands for the backend itself';
  const taken = Object.values(findServerCode())
    .flatMap(({ functions = [] }) => functions)
    .find((file) => [name, `${name}-worker`].includes(file.name));
  return taken && `${taken.feature} has the function ${taken.name}`;
}

async function findSiteClash(name: string): Promise<string | undefined> {
  if (name === SHELL || name === 'bananas') return 'it belongs to the site itself';
  if (RESERVED_ROUTE.test(`/${name}`)) return `the site itself uses /${name}`;
  for (const other of remoteNames().map(findApp)) {
    const { routes, slots } = await (isSourceCheckout()
      ? readDeclaration(other)
      : describeRemote(other.name, other.distDir));
    const route = routes.find(({ path }) => path.split('/')[1] === name);
    if (route) return `${other.name} has the route ${route.path}`;
    if (slots.some(({ anchor }) => anchor === name)) return `${other.name} has the anchor #${name}`;
    if (other.name === name) return 'a remote has it';
  }
  return undefined;
}

export async function checkName(name: string, inWorkspace: boolean): Promise<void> {
  const { issues } = v.safeParse(RemoteName, name);
  if (issues) throw new CodedError('bad_name', `${describeIssue(issues[0], 'The name')}.`);
  const clash =
    (inWorkspace ? findWorkspaceClash(name) : undefined) ??
    findFunctionClash(name) ??
    (await findSiteClash(name));
  if (clash) throw new CodedError('name_taken', `The name "${name}" is taken: ${clash}.`);
}
