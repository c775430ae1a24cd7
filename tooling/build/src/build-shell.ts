import { pageHead } from '@bananas/site/page-head';
import { withPagePolicy } from '@bananas/site/page-policy';
import { FEDERATION_CORE, KIT, SINGLETONS } from '@bananas/site/remote-list';
import type { RsbuildConfig } from '@rsbuild/core';
import { build } from 'esbuild';
import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { hostVersion, packageVersion, type App } from './apps';
import { installedVersion } from './installed-version';
import { BROWSERS, runBuild, withPreset, type Mode } from './preset';
import { readKit } from './share-kit';

/** The shell names each entry itself, so it needs none of the runtime's code for manifests. */
const FEDERATION_FLAGS = {
  ENV_TARGET: JSON.stringify('web'),
  FEDERATION_OPTIMIZE_NO_SNAPSHOT_PLUGIN: true,
};

/** The slots that the shell's own pages draw. */
const SLOTS = ['home', 'hero.actions', 'today'];

/** `shell.json`: what this shell can run. */
interface ShellFile {
  version: string;
  host: string;
  shared: Record<string, string | undefined>;
  slots: string[];
}

function sharedVersions(shell: App): ShellFile['shared'] {
  const names = [...SINGLETONS, FEDERATION_CORE];
  const versions = names.map((name) => [name, installedVersion(shell.dir, name)]);
  return { ...Object.fromEntries(versions), [KIT]: readKit().version };
}

const EMPTY_ROOT = '<div id="root"></div>';

/** `inlineScript` runs in the page's head, before anything has been fetched. */
export function shellConfig(shell: App, mode: Mode, inlineScript: string): RsbuildConfig {
  return withPreset(shell, mode, {
    // Turns the one import of core-js, in polyfills.ts, into the parts that those browsers lack.
    tools: { swc: { env: { mode: 'entry', coreJs: installedVersion(shell.dir, 'core-js') } } },
    source: {
      define: { ...FEDERATION_FLAGS, SHARED_VERSIONS: JSON.stringify(sharedVersions(shell)) },
    },
    environments: {
      web: {
        source: { entry: { app: './src/main.tsx' } },
        output: { inlineStyles: true, copy: [{ from: 'public' }] },
        html: {
          template: './index.html',
          templateParameters: { ...pageHead() },
          tags: [{ tag: 'script', children: inlineScript, head: true, append: false }],
        },
      },
    },
  });
}

export async function compileBootScript(shell: App): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [join(shell.dir, 'src/boot/boot-script.ts')],
    bundle: true,
    minify: true,
    target: BROWSERS.map(([name, version]) => name + version),
    write: false,
  });
  return outputFiles.map(({ text }) => text.trim()).join('');
}

/** Writes `app.html` for every route, and `index.html`, the same with the hero drawn in, for `/`. */
export async function buildPages(shell: App, config: RsbuildConfig): Promise<void> {
  const prerenderDir = join(shell.dir, '.cache/prerender');
  await runBuild({
    ...config,
    environments: {
      ...config.environments,
      node: {
        source: { entry: { prerender: './src/prerender.tsx' } },
        output: {
          target: 'node',
          module: false,
          emitAssets: false,
          distPath: { root: prerenderDir },
          filename: { js: '[name].cjs' },
        },
      },
    },
  });

  const load = createRequire(import.meta.url);
  const file = join(prerenderDir, 'prerender.cjs');
  delete load.cache[file];
  const { renderHome }: { renderHome: () => string } = load(file);
  const page = withPagePolicy(await readFile(join(shell.distDir, 'app.html'), 'utf8'));
  await writeFile(join(shell.distDir, 'app.html'), page);
  const home = page.replace(EMPTY_ROOT, () => `<div id="root">${renderHome()}</div>`);
  await writeFile(join(shell.distDir, 'index.html'), home);
}

export async function buildShell(shell: App): Promise<ShellFile> {
  await buildPages(shell, shellConfig(shell, 'production', await compileBootScript(shell)));
  const version = packageVersion(shell.dir);
  return { version, host: hostVersion(), shared: sharedVersions(shell), slots: SLOTS };
}
