import { mkdir, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pluginModuleFederation } from '@module-federation/rsbuild-plugin';
import { createRsbuild } from '@rsbuild/core';
import { pluginReact } from '@rsbuild/plugin-react';

const SOURCES = {
  'package.json': JSON.stringify({ name: 'shop', dependencies: { react: '^19.0.0' } }),
  'index.js': '',
  // Too large to be inlined.
  'sign.svg': `<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><desc>${'x'.repeat(9000)}</desc></svg>`,
  'shop.css': '.plain-shop { color: rgb(1, 2, 3); background: url(./sign.svg); }',
  'worker.js': 'postMessage("A worker ran");',
  'chart.jsx': 'export default () => <p>A lazy chart</p>;',
  'mounts.jsx': `
    import { lazy, Suspense, useState } from 'react';
    import './shop.css';
    const Chart = lazy(() => import('./chart'));
    export function Shop() {
      const [title] = useState('A plain shop');
      return <section className="plain-shop"><h1>{title}</h1><Suspense><Chart /></Suspense></section>;
    }`,
};

/** Builds a remote with the federation's own Rsbuild plugin and nothing of ours. Gives its folder. */
export async function plainBuild(
  dir: string,
  { assetPrefix = '/', extra = '', needs = [] as string[] } = {},
) {
  await mkdir(dir, { recursive: true });
  await symlink(
    join(import.meta.dirname, '../node_modules'),
    join(dir, 'node_modules'),
    'junction',
  );
  for (const [file, text] of Object.entries(SOURCES)) {
    await writeFile(join(dir, file), file === 'mounts.jsx' ? text + extra : text);
  }
  const federation = pluginModuleFederation({
    name: 'plain_shop',
    exposes: { './mounts': './mounts.jsx' },
    shared: { react: { singleton: true } },
    dts: false,
  });
  const rsbuild = await createRsbuild({
    cwd: dir,
    config: {
      mode: 'production',
      logLevel: 'error',
      plugins: [pluginReact(), federation],
      source: { entry: { index: './index.js' } },
      output: { assetPrefix },
      server: { cors: false },
    },
  });
  await (await rsbuild.build()).close();

  const routes = [{ path: '/shop', component: 'Shop', title: 'Shop' }];
  const declaration = { version: '1.0.0', host: '^1.0.0', routes, slots: [], actions: [], needs };
  await writeFile(join(dir, 'dist/remote.json'), JSON.stringify(declaration));
  return join(dir, 'dist');
}
