import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { findApp, SHELL } from '@bananas/build/apps';
import { buildPages, shellConfig } from '@bananas/build/build-shell';
import { compress, copyPath } from '@bananas/cli/site/brotli-copies';
import { FALLBACK_PAGE, HOME_PAGE } from '@bananas/site/hosting-policy';
import type { Remote } from '@bananas/site/remote-list';
import { mergeRsbuildConfig, rspack, type RsbuildPlugin } from '@rsbuild/core';

/** One app knows its routes when it is built, so it has no `remotes.json` to wait for. */
function bootScript(remotes: readonly Remote[]): string {
  const list = { remotes: remotes.map((row) => ({ ...row, federation: undefined })) };
  return `window.earlyFetches = {
    'config.json': fetch('/config.json', { cache: 'no-cache' }),
    'remotes.json': Promise.resolve(Response.json(${JSON.stringify(list)})),
  };
  document.documentElement.toggleAttribute('data-returning', 'walletAccount' in localStorage);`;
}

/** Takes the place of the shell's `import-mounts.ts`, and with it of all federation code. */
function lazyImports(remotes: readonly Remote[]): string {
  const imports = remotes.map(({ name }) => {
    const mounts = JSON.stringify(join(findApp(name).dir, 'src/mounts.ts'));
    return `'${name}': () => import(/* webpackChunkName: "${name}" */ ${mounts})`;
  });
  return `const chunks = { ${imports.join(', ')} };
    export const importMounts = (remote) => chunks[remote.name]();
    export const findFileFailure = () => undefined;`;
}

function collectChunkFiles(filesByChunk: Map<string, string[]>): RsbuildPlugin {
  return {
    name: 'collect-chunk-files',
    setup: (api) =>
      api.onAfterEnvironmentCompile(({ stats }) => {
        for (const [name, group] of stats?.compilation.namedChunkGroups ?? []) {
          filesByChunk.set(name, [...group.getFiles()]);
        }
      }),
  };
}

function preloadTag(file: string): string {
  return `<link rel="preload" as="${file.endsWith('.css') ? 'style' : 'script'}" href="/${file}">`;
}

async function addBrotliCopies(dir: string): Promise<void> {
  const code = (await readdir(dir, { recursive: true })).filter((file) => /\.(js|css)$/.test(file));
  for (const file of code.map((path) => join(dir, path))) {
    await writeFile(copyPath(file), await compress(await readFile(file)));
  }
}

/**
 * Builds the same source as one app, as well as it can be built: tree-shaken across features, a
 * lazy chunk for each and for what they share, the same pre-rendered hero and Brotli, and a page per
 * route that preloads its chunks. It loads sections, dialogs and links' pages as the shell does.
 * `topSlot` is the slot that the home page opens with.
 */
export async function buildBaseline(
  remotes: readonly Remote[],
  distDir: string,
  topSlot: string,
): Promise<void> {
  const shell = { ...findApp(SHELL), distDir };
  const loader = join(shell.dir, '.cache/baseline-imports.js');
  await mkdir(dirname(loader), { recursive: true });
  await writeFile(loader, lazyImports(remotes));

  const filesByChunk = new Map<string, string[]>();
  const config = mergeRsbuildConfig(shellConfig(shell, 'production', bootScript(remotes)), {
    plugins: [collectChunkFiles(filesByChunk)],
    environments: { web: { splitChunks: { preset: 'none', chunks: 'async', minSize: 5000 } } },
    tools: {
      rspack: { plugins: [new rspack.NormalModuleReplacementPlugin(/\/import-mounts$/, loader)] },
    },
  });
  await buildPages(shell, config);
  await addBrotliCopies(distDir);

  const writePage = async (from: string, path: string, shown: readonly Remote[]): Promise<void> => {
    const preloads = shown.flatMap(({ name }) => filesByChunk.get(name) ?? []).map(preloadTag);
    const page = await readFile(join(distDir, from), 'utf8');
    await mkdir(join(distDir, path), { recursive: true });
    await writeFile(
      join(distDir, path, HOME_PAGE),
      page.replace('</head>', `${preloads.join('')}</head>`),
    );
  };
  const onTop = remotes.filter(({ slots }) => slots.some(({ slot }) => slot === topSlot));
  await writePage(HOME_PAGE, '/', onTop);
  for (const remote of remotes) {
    for (const { path } of remote.routes) await writePage(FALLBACK_PAGE, path, [remote]);
  }
}
