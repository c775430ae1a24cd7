import { CodedError } from '@bananas/domain/errors';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as v from 'valibot';

export const WORKSPACE_DIR = resolve(import.meta.dirname, '../../..');
export const SHELL = 'shell';

/** False in an installed package, which keeps the builds and data files at the same paths. */
export function isSourceCheckout(): boolean {
  return existsSync(join(WORKSPACE_DIR, 'pnpm-workspace.yaml'));
}

/** The shell, or a remote. */
export interface App {
  name: string;
  dir: string;
  distDir: string;
  /** What a finished build says of itself. */
  descriptor: string;
}

export function remoteNames(): string[] {
  return readdirSync(join(WORKSPACE_DIR, 'remotes'))
    .filter((name) => existsSync(join(WORKSPACE_DIR, 'remotes', name, 'remote.config.ts')))
    .toSorted();
}

export function findApp(name: string): App {
  const known = [SHELL, ...remoteNames()];
  if (!known.includes(name)) {
    throw new CodedError('unknown_app', `There is no "${name}". Choose from ${known.join(', ')}.`);
  }
  const dir = join(WORKSPACE_DIR, name === SHELL ? name : `remotes/${name}`);
  const distDir = join(dir, 'dist');
  const descriptor = join(distDir, name === SHELL ? 'shell.json' : 'remote.json');
  return { name, dir, distDir, descriptor };
}

export function packageVersion(dir: string): string {
  const json: unknown = JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8'));
  return v.parse(v.object({ version: v.string() }), json).version;
}

export function hostVersion(): string {
  return packageVersion(join(WORKSPACE_DIR, 'shared/host'));
}
