import { readFile, rm } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { WORKSPACE_DIR } from '@bananas/build/apps';
import { buildApps } from '@bananas/build/build-apps';
import { bundleAssets } from '@bananas/sandbox/pages/bundle-assets';
import { build, type Plugin } from 'esbuild';
import project from '../../../package.json' with { type: 'json' };

// Makes what `npm pack` ships: the builds of the site, and the command as plain JavaScript.

const OUT_DIR = join(WORKSPACE_DIR, 'tooling/cli/dist');

/** Only the commands that need a source checkout load these. */
const COMPILERS = ['@module-federation/*', '@rsbuild/*', 'esbuild', 'tsx/*'];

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

/** The package has no bundler, so the sandbox page's script and styles are bundled now. */
const inlinePageAssets: Plugin = {
  name: 'inline-page-assets',
  setup(bundler) {
    bundler.onLoad({ filter: /bundle-assets\.ts$/ }, async () => ({
      contents: `export const bundleAssets = async () => (${JSON.stringify(await bundleAssets())});`,
    }));
  },
};

await buildApps();
await rm(OUT_DIR, { recursive: true, force: true });
await build({
  absWorkingDir: WORKSPACE_DIR,
  entryPoints: ['tooling/cli/src/main.ts'],
  outdir: OUT_DIR,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  external: [...Object.keys(project.dependencies), ...COMPILERS],
  banner: {
    js: `const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);`,
  },
  plugins: [inlinePageAssets, keepSourceUrls],
});
