import { createElement, useMemo, type ComponentProps, type ReactNode } from 'react';
import { service } from './installed-services';

export interface LinkProps extends Omit<ComponentProps<'a'>, 'href'> {
  /** A place on this site, such as `/scanner?wallet=alice` or `/#breed`. */
  to: string;
}

export type Navigate = (to: string, options?: { replace?: boolean }) => void;

export function Link(props: LinkProps): ReactNode {
  return createElement(service('Link'), props);
}

export function useNavigate(): Navigate {
  return service('router').useNavigate();
}

/** The address's query. To change it, navigate to `?name=value`. */
export function useSearchParams(): URLSearchParams {
  const { search } = service('router').useLocation();
  return useMemo(() => new URLSearchParams(search), [search]);
}
