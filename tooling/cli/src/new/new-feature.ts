import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { hostVersion, isSourceCheckout, packageVersion, WORKSPACE_DIR } from '@bananas/build/apps';
import { findMigrations } from '@bananas/build/server-files';
import { CodedError } from '@bananas/domain/errors';
import { pnpm } from '../../bin/set-up/set-up.js';
import { checkName } from './check-name';
import { copyTemplate, spellings, type Values } from './copy-template';
import { outsideManifest } from './outside-manifest';
import { findOuterProject, packageSource } from './package-source';

const OXFMT = join(WORKSPACE_DIR, 'node_modules/oxfmt/bin/oxfmt');

/** Now, unless a migration has a later time: Supabase refuses one that is older than its last. */
function nextMigrationTime(): string {
  const last = findMigrations().at(-1)?.name.slice(0, 14);
  const now = new Date().toISOString().replaceAll(/\D/g, '').slice(0, 14);
  return String(Math.max(Number(now), Number(last) + 1));
}

function valuesFor(name: string): Values {
  const versions = { hostVersion: hostVersion(), platformVersion: packageVersion(WORKSPACE_DIR) };
  return { ...spellings(name), ...versions, time: nextMigrationTime() };
}

/** The package's entries that have another name in the workspace. */
const WORKSPACE_NAMES: Values = {
  build: 'build/define-remote',
  server: 'backend',
  'test-game': 'sandbox/test-game',
  'test-host': 'host/test-host',
};

function toWorkspaceImports(text: string): string {
  return text.replaceAll(
    /from 'bananas\/(.+)'/g,
    (_, entry: string) => `from '@bananas/${WORKSPACE_NAMES[entry] ?? entry}'`,
  );
}

export async function writeSlice(name: string, dir: string): Promise<void> {
  for (const template of ['feature', 'inside']) {
    await copyTemplate(template, dir, valuesFor(name), toWorkspaceImports);
  }
}

async function newSlice(name: string): Promise<void> {
  const dir = join(WORKSPACE_DIR, 'remotes', name);
  await writeSlice(name, dir);
  // Where a line breaks depends on the length of the name.
  execFileSync(process.execPath, [OXFMT, dir], { cwd: WORKSPACE_DIR });
  pnpm('install --no-frozen-lockfile --prefer-offline --loglevel=error');
  console.log(`Made remotes/${name}. See it at /${name} with: npm run dev -- ${name}`);
  console.log(
    `While that runs, let it credit BANANAS with: npx bananas budget ${name} 1000 --secrets .sandbox/secrets.env`,
  );
}

async function newProject(name: string): Promise<void> {
  const dir = resolve(name);
  if (existsSync(dir)) throw new CodedError('name_taken', `${dir} already exists.`);
  await mkdir(dir);
  try {
    for (const template of ['feature', 'outside'])
      await copyTemplate(template, dir, valuesFor(name));
    const manifest = outsideManifest(name, packageSource(dir, WORKSPACE_DIR));
    await writeFile(join(dir, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  } catch (error) {
    await rm(dir, { recursive: true });
    throw error;
  }
  console.log(`Made ${name}/. See it at /${name} with: cd ${name} && npm install && npm run dev`);
}

/** In this repository the feature is a folder of the workspace, and anywhere else a project. */
export async function newFeature(name: string): Promise<void> {
  // `npm install <folder>` links to a checkout, and that is still another repository.
  const inWorkspace = isSourceCheckout() && !findOuterProject(process.cwd(), WORKSPACE_DIR);
  await checkName(name, inWorkspace);
  await (inWorkspace ? newSlice(name) : newProject(name));
}
