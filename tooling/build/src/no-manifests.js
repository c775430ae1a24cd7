/*
 * Stands in for the federation runtime's code that reads `mf-manifest.json` in the browser. Its
 * own build flag switches that off and still bundles it, and the shell names every entry itself.
 */

export class SnapshotHandler {
  hooks = { applyPlugin() {} };
  manifestCache = new Map();
}

export const getGlobalRemoteInfo = () => ({});

export function formatPreloadArgs() {
  throw new Error('This page reads no manifests, so it cannot preload a remote by one.');
}

export {
  formatPreloadArgs as defaultPreloadArgs,
  formatPreloadArgs as normalizePreloadExposes,
  formatPreloadArgs as preloadAssets,
};
