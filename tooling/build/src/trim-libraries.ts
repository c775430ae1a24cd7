import { rspack, type RsbuildPlugin } from '@rsbuild/core';
import { join } from 'node:path';

const ROUTER = /[\\/]react-router[\\/]dist[\\/].+\.mjs$/;
const MANIFEST_CODE = /runtime-core[\\/]dist[\\/].*[\\/](SnapshotHandler|preload)\.js$/;

/**
 * React Router makes and names its components in statements that a minifier must take to have
 * effects, which keeps its forms, prefetching and data routes in every bundle.
 */
function markPure(code: string): string {
  return code
    .replaceAll(/^\w+\.displayName = "\w+";$/gm, '')
    .replaceAll(/= (React\d*\.(?:forwardRef|createContext|memo)\()/g, '= /*#__PURE__*/ $1');
}

/** Leaves out of the shell what its libraries never run there, and tree-shaking cannot see. */
export function trimLibraries(): RsbuildPlugin {
  return {
    name: 'bananas:trim-libraries',
    setup(api) {
      api.transform({ test: ROUTER }, ({ code }) => markPure(code));
      api.modifyRspackConfig(({ plugins }) => {
        const standIn = join(import.meta.dirname, 'no-manifests.js');
        plugins.push(new rspack.NormalModuleReplacementPlugin(MANIFEST_CODE, standIn));
      });
    },
  };
}
