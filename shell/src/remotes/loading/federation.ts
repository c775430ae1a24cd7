import * as host from '@bananas/host';
import * as kit from '@bananas/kit';
import { KIT, neededRanges, type Remote, type SINGLETONS } from '@bananas/site/remote-list';
import { createInstance, type ModuleFederation } from '@module-federation/enhanced/runtime';
import * as runtimeCore from '@module-federation/runtime-core';
import * as reactQuery from '@tanstack/react-query';
import * as react from 'react';
import * as reactDom from 'react-dom';
import * as jsxRuntime from 'react/jsx-runtime';

const singletons: Record<(typeof SINGLETONS)[number], object> = {
  react,
  'react/jsx-runtime': jsxRuntime,
  'react-dom': reactDom,
  '@tanstack/react-query': reactQuery,
  '@bananas/host': host,
};

// Where a remote built with `externalRuntime` looks for the runtime.
Object.assign(window, { _FEDERATION_RUNTIME_CORE: runtimeCore });

export const federation: ModuleFederation = createInstance({
  name: 'shell',
  remotes: [],
  shareStrategy: 'loaded-first',
  shared: Object.fromEntries(
    Object.entries({ ...singletons, [KIT]: kit }).map(([name, exports]) => [
      name,
      {
        version: SHARED_VERSIONS[name],
        // `lib` marks it as loaded, so no remote's newer copy can win.
        lib: () => exports,
        shareConfig: { singleton: name !== KIT, eager: true, requiredVersion: false as const },
      },
    ]),
  ),
});

/** The runtime would only warn of a wrong version, and after the remote's entry had run. */
export function checkRanges(remote: Remote): void {
  for (const [name, range] of neededRanges(remote)) {
    const version = SHARED_VERSIONS[name];
    if (version && runtimeCore.satisfy(version, range)) continue;
    const what = name.replace('@bananas/', '');
    throw new Error(`It needs ${what} ${range}, and this page has ${version ?? 'none'}.`);
  }
}
