import { createElement, useMemo, type ReactNode } from 'react';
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
