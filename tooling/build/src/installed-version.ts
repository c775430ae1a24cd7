import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { packageVersion } from './apps';

/** The version of the package that code in `dir` gets when it imports `request`, if any. */
export function installedVersion(dir: string, request: string): string | undefined {
  const name = request.split('/', request.startsWith('@') ? 2 : 1).join('/');
  // Not `require.resolve`: a package need not export its package.json.
  const found = (createRequire(join(dir, 'package.json')).resolve.paths(name) ?? [])
    .map((modules) => join(modules, name))
    .find((folder) => existsSync(join(folder, 'package.json')));
  return found && packageVersion(found);
}

/** Patch releases add nothing, so code built against 19.3.4 runs on 19.3.0. */
export function compatibleRange(version: string): string {
  return `^${version.split('.', 2).join('.')}.0`;
}
