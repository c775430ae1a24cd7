import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Backend } from '@bananas/backend/backend';
import { migrate } from '@bananas/backend/database/migrate';
import type { BackendOptions } from '@bananas/backend/deps/deps';
import { SERVER_FOLDERS } from '@bananas/backend/features/server-code';
import { remoteNames, WORKSPACE_DIR } from '@bananas/build/apps';
import { serverCodeSource } from '@bananas/build/server-code-source';
import { findMigrations, findServerCode } from '@bananas/build/server-files';
import { requireOwnSql } from '@bananas/build/table-owners';
import { errorMessage } from '@bananas/domain/errors';
import type { Sandbox } from '@bananas/sandbox/start-sandbox';
import { context, stop, type BuildResult, type Message, type OnLoadResult } from 'esbuild';

// Node cannot forget a module, so each edit is bundled, with the platform, into a new one.

const ENTRY = 'server-code';

interface Bundle {
  create: (options: BackendOptions) => Backend;
}

/** Folders that do not exist yet are watched too. */
function watchedFolders(): string[] {
  const roots = [
    'shared/backend/src',
    'shared/backend/supabase',
    ...remoteNames().map((name) => `remotes/${name}/server`),
  ];
  const folders = roots.flatMap((root) =>
    [...SERVER_FOLDERS, 'migrations'].map((each) => join(root, each)),
  );
  return ['remotes', ...folders].map((folder) => join(WORKSPACE_DIR, folder));
}

function loadEntry(): OnLoadResult {
  const watchDirs = watchedFolders();
  try {
    requireOwnSql();
    const contents = `${serverCodeSource(findServerCode())}
      import { createBackend } from '@bananas/backend/backend';
      export const create = (options) => createBackend(code, options);`;
    return { contents, resolveDir: import.meta.dirname, watchDirs, watchFiles: findMigrations() };
  } catch (error) {
    return { errors: [{ text: errorMessage(error) }], watchDirs };
  }
}

function describeError({ location, text }: Message): string {
  return location?.namespace === ENTRY || !location
    ? text
    : `${location.file}:${location.line}: ${text}`;
}

/** An editor often saves a new file empty first, which must not count as having run. */
function readMigrations(): Map<string, string> {
  const files = findMigrations().map((file) => [file, readFileSync(file, 'utf8')] as const);
  return new Map(files.filter(([, sql]) => sql.trim() !== ''));
}

/** Keeps the sandbox on the latest server code that loads, and runs each new migration. */
export async function watchServerCode(sandbox: Sandbox, stateDir: string): Promise<void> {
  const applied = readMigrations();
  const outfile = join(stateDir, 'server-code.mjs');
  let builds = 0;

  async function runMigrations(): Promise<void> {
    for (const [file, sql] of readMigrations()) {
      const name = relative(WORKSPACE_DIR, file);
      if (!applied.has(file)) {
        await migrate(sandbox.db, [file]).catch((cause: unknown) => {
          throw new Error(`${name}: ${errorMessage(cause)}`, { cause });
        });
        console.log(`Ran ${name}.`);
      } else if (applied.get(file) !== sql) {
        console.warn(
          `${name} has already run, so this edit has no effect. ` +
            `Add a new migration, or stop and delete ${stateDir}.`,
        );
      }
      applied.set(file, sql);
    }
  }

  async function reload({ errors }: BuildResult): Promise<void> {
    try {
      if (errors.length > 0) throw new Error(errors.map(describeError).join('\n'));
      const bundle: Bundle = await import(`${pathToFileURL(outfile).href}?build=${builds}`);
      await runMigrations();
      sandbox.replaceBackend(bundle.create);
      console.log(builds === 0 ? 'Server code reloads as you edit.' : 'Server code reloaded.');
    } catch (error) {
      console.error(`The last working server code still runs: ${errorMessage(error)}`);
    }
    builds += 1;
  }

  process.setSourceMapsEnabled(true);
  let onLoaded: () => void;
  const loaded = new Promise<void>((resolve) => (onLoaded = resolve));
  const bundler = await context({
    absWorkingDir: WORKSPACE_DIR,
    entryPoints: [ENTRY],
    outfile,
    logLevel: 'silent',
    bundle: true,
    format: 'esm',
    platform: 'node',
    sourcemap: 'inline',
    sourcesContent: false,
    banner: {
      js: `const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);`,
    },
    plugins: [
      {
        name: ENTRY,
        setup(build) {
          build.onResolve({ filter: /^server-code$/ }, ({ path }) => ({ path, namespace: ENTRY }));
          build.onLoad({ filter: /./, namespace: ENTRY }, loadEntry);
          build.onEnd((result) => reload(result).then(onLoaded));
        },
      },
    ],
  });
  // A watching esbuild runs on for ever if this process ends while it is waiting for an answer.
  process.once('exit', () => void stop());
  await bundler.watch();
  await loaded;
}
