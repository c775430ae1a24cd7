import type { RemoteDeclaration } from '@bananas/site/remote-list';
import { mergeRsbuildConfig, type RsbuildConfig, type RsbuildPlugin } from '@rsbuild/core';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { packageVersion } from './apps';
import { remoteConfig } from './build-remote';
import { readOutsideRemote } from './outside-remote';

/**
 * The Rsbuild configuration behind `bananas build`, for a project that needs to add to it.
 * @public
 */
export function remotePreset(declaration: RemoteDeclaration, dir = process.cwd()): RsbuildConfig {
  const remote = readOutsideRemote(dir);
  const writeDeclaration: RsbuildPlugin = {
    name: 'bananas:declaration',
    setup(rsbuild) {
      rsbuild.onAfterBuild(async () => {
        await rm(join(remote.distDir, 'mf-stats.json'), { force: true });
        const json = { version: packageVersion(dir), ...declaration };
        await writeFile(remote.descriptor, `${JSON.stringify(json, null, 2)}\n`);
      });
    },
  };
  return mergeRsbuildConfig(remoteConfig(remote, 'production'), { plugins: [writeDeclaration] });
}
