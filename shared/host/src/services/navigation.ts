import { createElement, useMemo, useState, type ReactNode } from 'react';
import type { LinkProps, Navigate, RouteParams } from './api-types';
import { service } from './installed-services';

export function Link(props: LinkProps): ReactNode {
  return createElement(service('Link'), props);
}

export function useNavigate(): Navigate {
  return service('router').useNavigate();
}

/** At `/shop/apple`, the route `/shop/:item` gives `{ item: 'apple' }`. */
export function useParams(): RouteParams {
  return service('router').useParams();
}

/** The address's query. To change it, navigate to `?name=value`. */
export function useSearchParams(): URLSearchParams {
  const { search } = service('router').useLocation();
  return useMemo(() => new URLSearchParams(search), [search]);
}

function toSearch(params: URLSearchParams, values: object, usual: Record<string, string>): string {
  for (const [name, value] of Object.entries(values)) {
    if (value === usual[name]) params.delete(name);
    else params.set(name, value);
  }
  const text = String(params).replaceAll('%2C', ',');
  return text && `?${text}`;
}

/**
 * State that is kept in the address's query, so that a reload and Back find it. Gives the state, what
 * changes part of it, and a query with nothing else in it, for a link. `usual` values are left out.
 */
export function useSearchState<Name extends string>(
  usual: Record<Name, string>,
): [Record<Name, string>, (change: Partial<Record<Name, string>>) => void, string] {
  const { search, hash = '' } = service('router').useLocation();
  const navigate = useNavigate();
  const given = [...new URLSearchParams(search)].filter(([name]) => Object.hasOwn(usual, name));
  const linked = { ...usual, ...Object.fromEntries(given) };
  const own = (values: object): string => toSearch(new URLSearchParams(), values, usual);
  // The router draws a new address late, which a text box cannot wait for.
  const [ahead, setAhead] = useState<Record<Name, string>>();
  if (ahead && own(ahead) === own(linked)) setAhead(undefined);
  const state = ahead ?? linked;

  function change(part: Partial<Record<Name, string>>): void {
    const next = { ...state, ...part };
    setAhead(next);
    const query = toSearch(new URLSearchParams(search), next, usual);
    try {
      if (query !== search) navigate(`${query || '?'}${hash}`, { replace: true });
    } catch {
      // Safari refuses over a hundred such changes in a few seconds. The next one catches up.
    }
  }
  return [state, change, own(state)];
}
