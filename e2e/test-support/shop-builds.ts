import { cp, mkdir, mkdtemp, readdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { remoteConfig } from '@bananas/build/build-remote';
import { runBuild } from '@bananas/build/preset';
import { pluginModuleFederation } from '@module-federation/rsbuild-plugin';
import type { RsbuildConfig } from '@rsbuild/core';
import { pluginReact } from '@rsbuild/plugin-react';
import { pluginModuleFederation as olderPlugin } from 'older-federation-plugin';

/** One small remote, which `shopRelease` gives a version and perhaps a fault without a new build. */
const SOURCES = {
  'package.json': JSON.stringify({ name: 'shop', dependencies: { react: '^19.0.0' } }),
  'src/index.js': '',
  'src/mounts.ts': "export { Shop } from './shop';",
  // As a starter template's.
  'src/shop.css': `
    :root { --shop-ink: rgb(1, 2, 3); }
    body { background: #242424; font-family: serif; }
    @media (min-width: 1px) { a, p::after { color: rgb(7, 8, 9) !important; } }
    .shop h1 { color: var(--shop-ink); }`,
  'src/chart.css': '.chart { color: rgb(4, 5, 6); }',
  'src/chart.jsx': `
    import './chart.css';
    export default () => <p className="chart">Chart of @version</p>;`,
  'src/shop.jsx': `
    import { useParams } from '@bananas/host';
    import { lazy, useState } from 'react';
    import './shop.css';
    const Chart = lazy(() => import('./chart'));
    const { sheet } = document.head.appendChild(document.createElement('style'));
    sheet.insertRule('h1 { text-indent: 9px; }');
    const fault = window.String('@fault');
    if (fault === 'start') throw new Error('Rotten at the start');
    export function Shop() {
      const [hasChart, showChart] = useState(fault === 'chart');
      if (fault === 'render' || (fault === 'click' && hasChart)) throw new Error('Rotten inside');
      return (
        <section className="shop">
          <h1>Shop @version</h1>
          <p>Item: {useParams().item}</p>
          {hasChart ? <Chart /> : <button onClick={() => showChart(true)}>Show chart</button>}
        </section>
      );
    }`,
};

const DECLARATION = {
  host: '^1.1.0',
  routes: ['/shop', '/shop/:item'].map((path) => ({ path, component: 'Shop', title: 'Shop' })),
  // The anchor is also the plain container's name, which makes the element a global of that name.
  slots: [
    {
      slot: 'home',
      component: 'Shop',
      title: 'Shop',
      order: 5,
      anchor: 'shop',
      height: { narrow: 100, wide: 100 },
    },
  ],
  actions: [],
  nav: [{ label: 'Shop', to: '/shop', order: 35 }],
};

function plain(plugin: typeof pluginModuleFederation, options = {}, own: RsbuildConfig = {}) {
  return (root: string): RsbuildConfig => ({
    root,
    mode: 'production',
    logLevel: 'error',
    server: { cors: true },
    plugins: [
      pluginReact(),
      plugin({
        name: 'shop',
        exposes: { './mounts': './src/mounts.ts' },
        shared: {
          react: { singleton: true },
          '@bananas/host': { singleton: true, import: false, requiredVersion: false },
        },
        dts: false,
        ...options,
      }),
    ],
    ...own,
  });
}

export const BUILDERS = {
  'our preset': (dir: string) =>
    remoteConfig({ name: 'shop', dir, distDir: join(dir, 'dist'), descriptor: '' }, 'production'),
  'the plain Rsbuild plugin': plain(pluginModuleFederation),
  'the plain plugin, as ES modules': plain(
    pluginModuleFederation,
    { library: { type: 'module' } },
    { output: { module: true, assetPrefix: 'auto' } },
  ),
  'an older minor version': plain(olderPlugin),
  "an older minor version, on the shell's runtime": plain(olderPlugin, {
    experiments: { externalRuntime: true },
  }),
};

/** Builds in `dir`, and resolves to the build's folder. */
export async function buildShop(dir: string, builder: keyof typeof BUILDERS = 'our preset') {
  await mkdir(join(dir, 'src'), { recursive: true });
  await symlink(
    join(import.meta.dirname, '../node_modules'),
    join(dir, 'node_modules'),
    'junction',
  );
  for (const [file, text] of Object.entries(SOURCES)) await writeFile(join(dir, file), text);
  await runBuild(BUILDERS[builder](dir));
  return join(dir, 'dist');
}

/** `chart` is no fault: it shows the lazy chart in the first render. */
export type Fault = 'none' | 'start' | 'render' | 'click' | 'chart';

/** A copy of the build, ready to publish. */
export async function shopRelease(build: string, version: string, fault: Fault = 'none') {
  const dir = await mkdtemp(`${build}-`);
  await cp(build, dir, { recursive: true });
  for (const file of await readdir(dir, { recursive: true })) {
    if (!/\.m?js$/.test(file)) continue;
    const script = await readFile(join(dir, file), 'utf8');
    await writeFile(
      join(dir, file),
      script.replaceAll('@version', version).replace('@fault', fault),
    );
  }
  await writeFile(join(dir, 'remote.json'), JSON.stringify({ version, ...DECLARATION }));
  return dir;
}
