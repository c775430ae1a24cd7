import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Backend } from '@bananas/backend/backend';
import { migrate, type Migration } from '@bananas/backend/database/migrate';
import type { BackendOptions } from '@bananas/backend/deps/deps';
import { SERVER_FOLDERS } from '@bananas/backend/features/server-code';
import { isSourceCheckout, WORKSPACE_DIR } from '@bananas/build/apps';
import { serverCodeSource } from '@bananas/build/server-code-source';
import { findMigrations, findServerCode } from '@bananas/build/server-files';
import { platformModule, serverRoots } from '@bananas/build/server-roots';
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
  const folders = serverRoots().flatMap(({ code, migrations }) => [
    ...SERVER_FOLDERS.map((each) => join(code, each)),
    migrations,
  ]);
  return [join(WORKSPACE_DIR, 'remotes'), ...folders];
}

function loadEntry(): OnLoadResult {
  const watchDirs = watchedFolders();
  try {
    requireOwnSql();
    const contents = `${serverCodeSource(findServerCode())}
      import { createBackend } from ${JSON.stringify(platformModule('backend'))};
      export const create = (options) => createBackend(code, options);`;
    const watchFiles = findMigrations().map(({ path }) => path);
    return { contents, resolveDir: WORKSPACE_DIR, watchDirs, watchFiles };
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
function readMigrations(): (Migration & { sql: string })[] {
  return findMigrations()
    .map((file) => ({ ...file, sql: readFileSync(file.path, 'utf8') }))
    .filter(({ sql }) => sql.trim() !== '');
}

/** Keeps the sandbox on the latest server code that loads, and runs each new migration. */
export async function watchServerCode(sandbox: Sandbox, stateDir: string): Promise<void> {
  const applied = new Map(readMigrations().map(({ path, sql }) => [path, sql]));
  const outfile = join(stateDir, 'server-code.mjs');
  const base = isSourceCheckout() ? WORKSPACE_DIR : process.cwd();
  let builds = 0;

  async function runMigrations(): Promise<void> {
    for (const migration of readMigrations()) {
      const { path: file, sql } = migration;
      const name = relative(base, file);
      if (!applied.has(file)) {
        await migrate(sandbox.db, [migration]);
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
    absWorkingDir: base,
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
