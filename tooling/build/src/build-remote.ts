import {
  containerName,
  DEV_ENTRY,
  EXPOSED_MODULE,
  SINGLETONS,
  type Remote,
} from '@bananas/site/remote-list';
import { ModuleFederationPlugin } from '@module-federation/enhanced/rspack';
import { mergeRsbuildConfig, rspack, type RsbuildConfig, type Rspack } from '@rsbuild/core';
import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { packageVersion, WORKSPACE_DIR, type App } from './apps';
import { hashFile, readManifest } from './describe-remote';
import { compatibleRange, installedVersion } from './installed-version';
import { runBuild, withPreset, type Mode } from './preset';
import { readDeclaration } from './read-declaration';
import { shareKit } from './share-kit';

const JSX_DEV_RUNTIME = join(import.meta.dirname, 'shared-jsx-dev-runtime.js');

function federationPlugin(remote: App, mode: Mode): ModuleFederationPlugin {
  const shared = SINGLETONS.map((request) => {
    // The host's range is in the declaration.
    const version = request === '@bananas/host' ? undefined : installedVersion(remote.dir, request);
    const requiredVersion = version ? compatibleRange(version) : '*';
    return [request, { singleton: true, import: false, version, requiredVersion }] as const;
  });
  return new ModuleFederationPlugin({
    name: containerName(remote.name),
    filename: mode === 'production' ? 'remote.[contenthash:10].js' : DEV_ENTRY,
    exposes: { [EXPOSED_MODULE]: { import: './src/mounts.ts', name: 'mounts' } },
    shared: Object.fromEntries(shared),
    shareStrategy: 'loaded-first',
    manifest: mode === 'production',
    dts: false,
    dev: false,
    experiments: {
      // The shell's copy of the runtime saves each remote 18 kB, and a remote loads no remotes.
      externalRuntime: true,
      optimization: { target: 'web', disableSnapshot: true, disableRemote: true },
    },
  });
}

/**
 * The plugin points at its runtime's CommonJS files, by path and by an alias. The ES modules beside
 * them can be tree-shaken, which halves the entry.
 */
function runtimeAsModules(): Rspack.Plugin {
  const runtime = /@module-federation[\\/](runtime|webpack-bundler-runtime[\\/].+\.cjs)$/;
  return new rspack.NormalModuleReplacementPlugin(runtime, (found) => {
    found.request = found.request.replace(/\.cjs$/, '.js').replace(/runtime$/, 'runtime/bundler');
  });
}

/** Styles travel inside the scripts that use them, which saves a request for each chunk. */
export function remoteConfig(remote: App, mode: Mode): RsbuildConfig {
  const name = containerName(remote.name);
  // A dev server reloads edits to the kit's files, and another repository has no source of them.
  const usesKit = mode === 'production' && dirname(remote.dir) === join(WORKSPACE_DIR, 'remotes');
  const own = withPreset(remote, mode, {
    source: {
      entry: { mounts: './src/mounts.ts' },
      // Rspack copies part of the entry from a function's text, to which tsx adds calls of this.
      define: { __name: '((named) => named)' },
    },
    resolve: { alias: { 'react/jsx-dev-runtime': JSX_DEV_RUNTIME } },
    output: { assetPrefix: 'auto', injectStyles: true, distPath: { js: '', jsAsync: '' } },
    tools: {
      htmlPlugin: false,
      // The shell removes these when another release takes this one's place.
      styleLoader: { attributes: { 'data-container': name } },
      rspack: (config) => {
        config.entry = {};
        // In another repository the host has the package's name, and must still be the shell's.
        config.plugins.push(
          new rspack.NormalModuleReplacementPlugin(/^bananas\/host$/, '@bananas/host'),
        );
        config.output = { ...config.output, uniqueName: name };
        config.plugins.push(federationPlugin(remote, mode), runtimeAsModules());
      },
    },
  });
  return usesKit ? mergeRsbuildConfig(own, shareKit()) : own;
}

/** Resolves to the build's `remote.json`. Its hash lets publishing notice a damaged entry. */
export async function buildRemote(remote: App): Promise<Remote> {
  const declaration = await readDeclaration(remote);
  await runBuild(remoteConfig(remote, 'production'));
  // Nothing reads it, and it holds paths of the machine that built it.
  await rm(join(remote.distDir, 'mf-stats.json'));
  const { entryFile } = await readManifest(remote.distDir);
  return {
    name: remote.name,
    version: packageVersion(remote.dir),
    entry: entryFile,
    integrity: await hashFile(join(remote.distDir, entryFile)),
    ...declaration,
  };
}
