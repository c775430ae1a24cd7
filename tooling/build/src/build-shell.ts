import { rspack, type RsbuildConfig } from '@rsbuild/core';
import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { hostVersion, packageVersion, type App } from './apps';
import { runBuild, withPreset, type Mode } from './preset';

/** The shell loads scripts itself, and keeps only the federation runtime's share scope. */
const FEDERATION_FLAGS = {
  ENV_TARGET: JSON.stringify('web'),
  FEDERATION_OPTIMIZE_NO_SNAPSHOT_PLUGIN: true,
  FEDERATION_OPTIMIZE_NO_REMOTE: true,
};

const EMPTY_ROOT = '<div id="root"></div>';

/** `inlineScript` runs in the page's head, before anything has been fetched. */
export function shellConfig(shell: App, mode: Mode, inlineScript: string): RsbuildConfig {
  return withPreset(shell, mode, {
    source: { define: { ...FEDERATION_FLAGS, HOST_VERSION: JSON.stringify(hostVersion()) } },
    environments: {
      web: {
        source: { entry: { app: './src/main.tsx' } },
        output: { inlineStyles: true },
        html: {
          template: './index.html',
          tags: [{ tag: 'script', children: inlineScript, head: true, append: false }],
        },
      },
    },
  });
}

export async function compileBootScript(shell: App): Promise<string> {
  const source = await readFile(join(shell.dir, 'src/boot/boot-script.ts'), 'utf8');
  const { code } = await rspack.experiments.swc.transform(source, {
    isModule: false,
    minify: true,
    jsc: { parser: { syntax: 'typescript' }, target: 'es2022', minify: { mangle: true } },
  });
  return code;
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
  const page = await readFile(join(shell.distDir, 'app.html'), 'utf8');
  const home = page.replace(EMPTY_ROOT, () => `<div id="root">${renderHome()}</div>`);
  await writeFile(join(shell.distDir, 'index.html'), home);
}

export async function buildShell(shell: App): Promise<{ version: string; host: string }> {
  await buildPages(shell, shellConfig(shell, 'production', await compileBootScript(shell)));
  return { version: packageVersion(shell.dir), host: hostVersion() };
}
