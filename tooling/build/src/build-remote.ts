import {
  containerName,
  DEV_ENTRY,
  EXPOSED_MODULE,
  SINGLETONS,
  type Remote,
} from '@bananas/domain/remote-list';
import { rspack, type RsbuildConfig } from '@rsbuild/core';
import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { packageVersion, type App } from './apps';
import { runBuild, withPreset, type Mode } from './preset';
import { readDeclaration } from './read-declaration';

const JSX_DEV_RUNTIME = join(import.meta.dirname, 'shared-jsx-dev-runtime.js');

/** One script that holds the remote's styles too, so that one request and one hash cover it. */
export function remoteConfig(remote: App, mode: Mode): RsbuildConfig {
  const name = containerName(remote.name);
  // This plugin adds 3 kB to a container and ties it to no runtime; the enhanced one adds 13.
  const container = new rspack.container.ModuleFederationPluginV1({
    name,
    library: { type: 'window', name },
    filename: mode === 'production' ? 'remote.[contenthash:10].js' : DEV_ENTRY,
    exposes: { [EXPOSED_MODULE]: './src/mounts.ts' },
    shared: Object.fromEntries(
      SINGLETONS.map((request) => [
        request,
        { singleton: true, import: false, requiredVersion: false } as const,
      ]),
    ),
  });
  return withPreset(remote, mode, {
    source: { entry: { mounts: './src/mounts.ts' } },
    resolve: { alias: { 'react/jsx-dev-runtime': JSX_DEV_RUNTIME } },
    output: { assetPrefix: 'auto', injectStyles: true },
    tools: {
      htmlPlugin: false,
      rspack: (config) => {
        config.entry = {};
        config.output = { ...config.output, uniqueName: name, asyncChunks: false };
        config.plugins.push(container);
      },
    },
  });
}

/** Resolves to the remote's row of `remotes.json`, with `entry` relative to its `dist`. */
export async function buildRemote(remote: App): Promise<Remote> {
  const declaration = await readDeclaration(remote);
  await runBuild(remoteConfig(remote, 'production'));
  const entry = (await readdir(remote.distDir)).find((file) => file.endsWith('.js'));
  if (!entry) throw new Error(`The build of ${remote.name} wrote no script.`);
  const script = await readFile(join(remote.distDir, entry));
  return {
    name: remote.name,
    version: packageVersion(remote.dir),
    entry,
    integrity: `sha384-${createHash('sha384').update(script).digest('base64')}`,
    ...declaration,
  };
}
