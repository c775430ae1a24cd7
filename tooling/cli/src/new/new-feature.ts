import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { hostVersion, WORKSPACE_DIR } from '@bananas/build/apps';
import { findMigrations } from '@bananas/build/server-files';
import { CodedError } from '@bananas/domain/errors';
import { pnpm } from '../../bin/set-up/set-up.js';
import { isSourceCheckout } from '../project';
import { checkName } from './check-name';
import { copyTemplate, spellings, type Values } from './copy-template';
import { outsideManifest } from './outside-manifest';
import { findOuterProject, packageSource } from './package-source';

const OXFMT = join(WORKSPACE_DIR, 'node_modules/oxfmt/bin/oxfmt');

function commonValues(name: string, scope: string, preset: string): Values {
  return { ...spellings(name), hostVersion: hostVersion(), scope, preset };
}

/** Now, unless a migration has a later time: Supabase refuses one that is older than its last. */
function nextMigrationTime(): string {
  const last = basename(findMigrations().at(-1) ?? '').slice(0, 14);
  const now = new Date().toISOString().replaceAll(/\D/g, '').slice(0, 14);
  return String(Math.max(Number(now), Number(last) + 1));
}

export async function writeSlice(name: string, dir: string): Promise<void> {
  const values = {
    ...commonValues(name, '@bananas', '@bananas/build/define-remote'),
    time: nextMigrationTime(),
  };
  for (const template of ['common', 'slice']) await copyTemplate(template, dir, values);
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
    const values = commonValues(name, 'bananas', 'bananas/build');
    for (const template of ['common', 'outside']) await copyTemplate(template, dir, values);
    const manifest = outsideManifest(name, packageSource(dir, WORKSPACE_DIR));
    await writeFile(join(dir, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  } catch (error) {
    await rm(dir, { recursive: true });
    throw error;
  }
  console.log(`Made ${name}/. See it at /${name} with: cd ${name} && npm install && npm run dev`);
}

/** In this repository it makes a whole feature. In any other it makes a project for one remote. */
export async function newFeature(name: string): Promise<void> {
  // `npm install <folder>` links to a checkout, and that is still another repository.
  const inWorkspace = isSourceCheckout() && !findOuterProject(process.cwd(), WORKSPACE_DIR);
  await checkName(name, inWorkspace);
  await (inWorkspace ? newSlice(name) : newProject(name));
}
