import { execFileSync } from 'node:child_process';
import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join, relative, sep } from 'node:path';
import { WORKSPACE_DIR } from '@bananas/build/apps';

/** Mirrors the workspace, and is what the `exports` of the root package.json point into. */
export const OUT_DIR = join(WORKSPACE_DIR, 'dist');
const TSC = join(WORKSPACE_DIR, 'node_modules/typescript/bin/tsc');
const WITH_ASSETS = ['shared/ui/src', 'tooling/build/src'];

const WORKSPACE_IMPORT = /((?:from |import |import\()['"])(\.\.?\/[^'"]+|@bananas\/[^'"]+)/g;
const ASSET = /\.(css|svg)$/;

/** The package is one folder with no `@bananas/*` beside it, and Node wants file extensions. */
function toFilePath(specifier: string, sourceFile: string): string {
  if (specifier.startsWith('.')) return ASSET.test(specifier) ? specifier : `${specifier}.js`;
  const target = createRequire(sourceFile).resolve(specifier);
  return `./${relative(dirname(sourceFile), target)}`
    .replaceAll(sep, '/')
    .replace(/\.tsx?$/, '.js');
}

/** Compiles the server code and what a feature in another repository imports, one module for each source file. */
export async function buildLibrary(): Promise<void> {
  await rm(OUT_DIR, { recursive: true, force: true });
  execFileSync(process.execPath, [TSC, '--project', 'tsconfig.library.json'], {
    cwd: WORKSPACE_DIR,
    stdio: ['ignore', process.stderr, process.stderr],
  });

  const emitted = await readdir(OUT_DIR, { recursive: true });
  for (const file of emitted.filter((path) => /\.(js|d\.ts)$/.test(path))) {
    const code = await readFile(join(OUT_DIR, file), 'utf8');
    const linked = code.replaceAll(
      WORKSPACE_IMPORT,
      (_, lead: string, specifier: string) =>
        lead + toFilePath(specifier, join(WORKSPACE_DIR, file)),
    );
    await writeFile(join(OUT_DIR, file), linked);
  }

  // Styles stay CSS Modules, so that each remote's build gives them class names of its own.
  for (const folder of WITH_ASSETS) {
    await cp(join(WORKSPACE_DIR, folder), join(OUT_DIR, folder), {
      recursive: true,
      filter: (path) => !/(?<!\.d)\.tsx?$/.test(path),
    });
  }
}
