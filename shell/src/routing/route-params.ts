import type { RouteParams } from '@bananas/host';
import { createContext } from 'react';
import { matchPath } from 'react-router';

export const ParamsContext = createContext<RouteParams>({});

function decode(value: string): string {
  try {
    return decodeURIComponent(value);
  } catch {
    return value;
  }
}

/** The values of a route's parameters at this path, if the route matches it. */
export function matchRoute(route: string, pathname: string): RouteParams | undefined {
  const params = matchPath(route, pathname)?.params;
  if (!params) return undefined;
  return Object.fromEntries(
    Object.entries(params).map(([name, value = '']) => [name, decode(value)]),
  );
}
