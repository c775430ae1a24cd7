import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { remoteNames, WORKSPACE_DIR } from './apps';

const SHARED_INPUTS = [
  'shared/clients',
  'shared/domain',
  'shared/host',
  'shared/kit',
  'shared/site',
  'shared/ui',
  'tooling/build',
];
const NOT_AN_INPUT = /^(node_modules|dist|server|test-support|\..*|.*\.test\.tsx?)$/;

function filesIn(dir: string): string[] {
  return readdirSync(dir, { withFileTypes: true })
    .filter(({ name }) => !NOT_AN_INPUT.test(name))
    .flatMap((entry) => {
      const path = join(dir, entry.name);
      return entry.isDirectory() ? filesIn(path) : [path];
    });
}

/** Changes whenever anything that the app's build reads does. */
export function hashInputs(appDir: string): string {
  const contracts = remoteNames().map((name) => join(WORKSPACE_DIR, 'remotes', name, 'contract'));
  const dirs = [
    appDir,
    ...contracts.filter((dir) => existsSync(dir)),
    ...SHARED_INPUTS.map((dir) => join(WORKSPACE_DIR, dir)),
  ];
  const files = [...dirs.flatMap(filesIn), join(WORKSPACE_DIR, 'pnpm-lock.yaml')];
  const hash = createHash('sha256');
  for (const file of files.filter((path) => existsSync(path)).toSorted()) {
    hash.update(`${relative(WORKSPACE_DIR, file)}\0`).update(readFileSync(file));
  }
  return hash.digest('hex');
}
