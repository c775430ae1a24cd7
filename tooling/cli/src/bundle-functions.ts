import { copyFile, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { basename, join } from 'node:path';
import { workerOf } from '@bananas/backend/features/server-code';
import { WORKSPACE_DIR } from '@bananas/build/apps';
import { serverCodeSource } from '@bananas/build/server-code-source';
import { findMigrations, findServerCode } from '@bananas/build/server-files';
import { platformModule } from '@bananas/build/server-roots';
import { requireOwnSql } from '@bananas/build/table-owners';
import { CodedError } from '@bananas/domain/errors';
import { build, type Plugin } from 'esbuild';

/** What libraries written for Node expect, and Deno 2.1 does not make global. */
const NODE_GLOBALS = `
import { Buffer } from 'node:buffer';
import { createRequire } from 'node:module';
import process from 'node:process';
import { clearImmediate, setImmediate } from 'node:timers';
const require = createRequire(import.meta.url);
const global = globalThis;`;

const prefixBuiltIns: Plugin = {
  name: 'prefix-built-ins',
  setup(bundler) {
    bundler.onResolve({ filter: /^[a-z_/]+$/ }, ({ path }) =>
      isBuiltin(path) ? { path: `node:${path}`, external: true } : undefined,
    );
  },
};

interface Options {
  to: string;
  /** Bundles this feature's functions alone. */
  feature?: string;
}

export interface DeployedFunction {
  feature: string;
  name: string;
  /** Gathers all that it holds in `code`, which is only ever its own feature's. */
  source: string;
}

/** Each file in a `functions` folder, and a worker for each feature that has steps or checks. */
export function listFunctions(): DeployedFunction[] {
  return Object.entries(findServerCode()).flatMap(([feature, folders]) => {
    const { functions = [], settings = [], steps = [], checks = [] } = folders;
    const hasWorker = steps.length + checks.length > 0;
    const holding = (name: string, own: typeof folders): DeployedFunction => ({
      feature,
      name,
      source: serverCodeSource({ [feature]: { ...own, settings, hasWorker } }),
    });
    const calls = functions.map((file) => holding(file.name, { functions: [file] }));
    return hasWorker ? [...calls, holding(workerOf(feature), { steps, checks })] : calls;
  });
}

/** Writes `<to>/supabase`, a project whose functions the Supabase CLI deploys as they are. */
export async function writeFunctions(to: string, functions: DeployedFunction[]): Promise<void> {
  requireOwnSql();
  const project = join(to, 'supabase');
  // It deploys every function in the folder, so none may stay from an earlier bundle.
  for (const { name } of listFunctions()) {
    await rm(join(project, 'functions', name), { recursive: true, force: true });
  }
  await mkdir(project, { recursive: true });
  for (const file of functions) {
    await mkdir(join(project, 'functions', file.name), { recursive: true });
    await writeFile(join(project, 'functions', file.name, 'index.js'), await bundleFunction(file));
  }
  const config = await readFile(join(WORKSPACE_DIR, 'shared/backend/supabase/config.toml'), 'utf8');
  await writeFile(join(project, 'config.toml'), config + functions.map(configSection).join(''));
}

/** The same with the migrations, for a deployment by hand. Gives the functions' names. */
export async function writeBundle({ to, feature }: Options): Promise<string[]> {
  const functions = chooseFunctions(feature);
  await writeFunctions(to, functions);
  // The Supabase CLI refuses a folder that lacks a migration which the database has had.
  const folder = join(to, 'supabase/migrations');
  await mkdir(folder, { recursive: true });
  for (const { path } of findMigrations()) await copyFile(path, join(folder, basename(path)));
  return functions.map(({ name }) => name);
}

export async function bundleFunctions({ to, feature }: Options): Promise<void> {
  const names = await writeBundle({ to, feature });
  console.log(`Bundled ${names.join(', ')} and the migrations into ${join(to, 'supabase')}.`);
  console.log(
    `To deploy them, run "supabase db push --include-all" and "supabase functions deploy" in ${to}.`,
  );
}

function chooseFunctions(feature: string | undefined): DeployedFunction[] {
  const all = listFunctions();
  const chosen = all.filter((file) => feature === undefined || file.feature === feature);
  if (chosen.length > 0) return chosen;
  const known = [...new Set(all.map((file) => file.feature))].toSorted().join(', ');
  throw new CodedError('unknown_feature', `"${feature}" has no functions. Choose from ${known}.`);
}

/** The functions check their callers themselves: most have a wallet token, and no JWT. */
function configSection({ name }: DeployedFunction): string {
  return `
[functions.${name}]
entrypoint = "./functions/${name}/index.js"
verify_jwt = false
`;
}

async function bundleFunction({ source }: DeployedFunction): Promise<string> {
  const contents = `import { serveOnDeno } from ${JSON.stringify(platformModule('serve-on-deno'))};
    ${source}
    serveOnDeno(code);`;
  const { outputFiles } = await build({
    absWorkingDir: WORKSPACE_DIR,
    stdin: { contents, resolveDir: WORKSPACE_DIR },
    bundle: true,
    write: false,
    format: 'esm',
    platform: 'node',
    mainFields: ['module', 'main'],
    target: 'deno2.1',
    // For this target esbuild would take the prefix off, and Deno needs it.
    supported: { 'node-colon-prefix-import': true },
    banner: { js: NODE_GLOBALS },
    plugins: [prefixBuiltIns],
  });
  return outputFiles.map(({ text }) => text).join('');
}
