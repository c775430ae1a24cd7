import { cp, mkdir, readFile, writeFile } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { MIGRATIONS_DIR } from '@bananas/backend/database/migrate';
import { FUNCTIONS } from '@bananas/backend/functions';
import { WORKSPACE_DIR } from '@bananas/build/apps';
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

/** Writes `<to>/supabase`, a project that the Supabase CLI deploys as it is. */
export async function bundleFunctions({ to }: { to: string }): Promise<void> {
  const project = join(to, 'supabase');
  const names = [...FUNCTIONS.keys()];
  const code = await bundleBackend();

  for (const name of names) {
    await mkdir(join(project, 'functions', name), { recursive: true });
    await writeFile(join(project, 'functions', name, 'index.js'), code);
  }
  await cp(MIGRATIONS_DIR, join(project, 'migrations'), { recursive: true });
  const config = await readFile(join(MIGRATIONS_DIR, '../config.toml'), 'utf8');
  await writeFile(join(project, 'config.toml'), config + names.map(configSection).join(''));

  console.log(`Bundled ${names.length} functions and the migrations into ${project}.`);
  console.log(`To deploy them, run "supabase db push" and "supabase functions deploy" in ${to}.`);
}

/** The functions check their callers themselves: most have a wallet token, and no JWT. */
function configSection(name: string): string {
  return `
[functions.${name}]
entrypoint = "./functions/${name}/index.js"
verify_jwt = false
`;
}

async function bundleBackend(): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: WORKSPACE_DIR,
    entryPoints: ['shared/backend/src/serve-on-deno.ts'],
    bundle: true,
    write: false,
    format: 'esm',
    platform: 'node',
    mainFields: ['module', 'main'],
    target: 'deno2.1',
    banner: { js: NODE_GLOBALS },
    plugins: [prefixBuiltIns],
  });
  return outputFiles.map(({ text }) => text).join('');
}
