import { readFile, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join, relative, sep } from 'node:path';
import { findApp, SHELL, WORKSPACE_DIR } from '@bananas/build/apps';
import { buildApps } from '@bananas/build/build-apps';
import { buildDevShell } from '@bananas/build/serve-app';
import { bundleAssets } from '@bananas/sandbox/pages/bundle-assets';
import { build, type Plugin } from 'esbuild';
import project from '../../../../package.json' with { type: 'json' };
import { DEV_SHELL_DIR } from '../dev/dev-shell';
import { buildLibrary, OUT_DIR as LIBRARY_DIR } from './build-library';

// Makes what `npm pack` ships: the builds of the site, the command as plain JavaScript, and the
// library for features in other repositories.

const OUT_DIR = join(WORKSPACE_DIR, 'tooling/cli/dist');

/** The package keeps its data files at their source paths, so a module must know its own. */
const keepSourceUrls: Plugin = {
  name: 'keep-source-urls',
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const urlOf = (target: string): string =>
        `new URL('${relative(OUT_DIR, target).replaceAll(sep, '/')}', import.meta.url)`;
      const toPath = `process.getBuiltinModule('node:url').fileURLToPath`;
      const contents = (await readFile(path, 'utf8'))
        .replaceAll('import.meta.url', `${urlOf(path)}.href`)
        .replaceAll('import.meta.dirname', `${toPath}(${urlOf(dirname(path))})`);
      return { contents, loader: 'ts' };
    });
  },
};

/** The package lacks the source of the sandbox page's script and styles, so they are bundled now. */
const inlinePageAssets: Plugin = {
  name: 'inline-page-assets',
  setup(bundler) {
    bundler.onLoad({ filter: /bundle-assets\.ts$/ }, async () => ({
      contents: `export const bundleAssets = async () => (${JSON.stringify(await bundleAssets())});`,
    }));
  },
};

/** The command runs a feature's server code, so both must use the library's one copy of the platform. */
const useLibrary: Plugin = {
  name: 'use-library',
  setup(bundler) {
    bundler.onResolve({ filter: /^@bananas\// }, ({ path, importer }) => {
      const source = relative(WORKSPACE_DIR, createRequire(importer).resolve(path));
      if (source.startsWith('tooling')) return undefined;
      const compiled = join(LIBRARY_DIR, source).replace(/\.ts$/, '.js');
      return { path: relative(OUT_DIR, compiled).replaceAll(sep, '/'), external: true };
    });
  },
};

await buildApps();
await rm(OUT_DIR, { recursive: true, force: true });
console.error('Building the package...');
await buildDevShell({ ...findApp(SHELL), distDir: DEV_SHELL_DIR });
await buildLibrary();
await build({
  absWorkingDir: WORKSPACE_DIR,
  entryPoints: {
    main: 'tooling/cli/src/program/main.ts',
    'test-game': 'tooling/sandbox/src/test-support/feature-tests.ts',
  },
  outdir: OUT_DIR,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  external: Object.keys(project.dependencies),
  banner: {
    js: `const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);`,
  },
  plugins: [inlinePageAssets, useLibrary, keepSourceUrls],
});
