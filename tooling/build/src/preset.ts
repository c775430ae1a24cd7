import { createRsbuild, mergeRsbuildConfig, type RsbuildConfig } from '@rsbuild/core';
import { pluginReact } from '@rsbuild/plugin-react';
import type { App } from './apps';

export type Mode = 'production' | 'development';

/** The oldest that a build must run in. `shell/index.html` tells older ones so. */
export const BROWSERS = [
  ['chrome', 109],
  ['firefox', 115],
  ['safari', 16],
] as const;

/** What the shell and every remote have in common, under `own`. */
export function withPreset(app: App, mode: Mode, own: RsbuildConfig): RsbuildConfig {
  const preset: RsbuildConfig = {
    mode,
    root: app.dir,
    logLevel: 'warn',
    plugins: [pluginReact({ splitChunks: false })],
    splitChunks: false,
    output: {
      distPath: { root: app.distDir },
      cleanDistPath: mode === 'production',
      overrideBrowserslist: BROWSERS.map(([name, version]) => `${name} >= ${version}`),
      legalComments: 'none',
      // Apps are built apart, so only the name keeps their classes from colliding.
      cssModules: { localIdentName: `${app.name}-[local]-[hash:base64:4]` },
    },
    dev: { lazyCompilation: false },
    server: { host: '127.0.0.1', printUrls: false, publicDir: false },
    performance: { printFileSize: false },
  };
  return mergeRsbuildConfig(preset, own);
}

export async function runBuild(config: RsbuildConfig): Promise<void> {
  const rsbuild = await createRsbuild({ cwd: config.root, config });
  const result = await rsbuild.build();
  await result.close();
}
