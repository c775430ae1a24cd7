import type { SINGLETONS } from '@bananas/domain/remote-list';
import * as host from '@bananas/host';
import { createInstance } from '@module-federation/enhanced/runtime';
import * as reactQuery from '@tanstack/react-query';
import * as react from 'react';
import * as reactDom from 'react-dom';
import * as jsxRuntime from 'react/jsx-runtime';

const singletons: Record<(typeof SINGLETONS)[number], [exports: object, version: string]> = {
  react: [react, react.version],
  'react/jsx-runtime': [jsxRuntime, react.version],
  'react-dom': [reactDom, reactDom.version],
  '@tanstack/react-query': [reactQuery, '5.0.0'],
  '@bananas/host': [host, HOST_VERSION],
};

const federation = createInstance({
  name: 'shell',
  remotes: [],
  shareStrategy: 'loaded-first',
  shared: Object.fromEntries(
    Object.entries(singletons).map(([name, [exports, version]]) => [
      name,
      {
        version,
        get: () => () => exports,
        shareConfig: { singleton: true, eager: true, requiredVersion: false as const },
      },
    ]),
  ),
});

/** What a remote's container takes its singletons from. */
export const shareScope: unknown = federation.shareScopeMap.default;

export function offersHost(range: string): boolean {
  const shareConfig = { singleton: true, strictVersion: true, requiredVersion: range };
  try {
    federation.loadShareSync('@bananas/host', { customShareInfo: { shareConfig } });
    return true;
  } catch {
    return false;
  }
}
