import type { Navigate } from '@bananas/host';
import type { HostServices } from '@bananas/host/shell';
import { use, useCallback } from 'react';
import { resolvePath, useLocation, useNavigate as useRouterNavigate } from 'react-router';
import { ParamsContext } from './route-params';
import { SiteLink } from './site-link';

function useNavigate(): Navigate {
  const navigate = useRouterNavigate();
  const { pathname } = useLocation();
  return useCallback(
    (to, options) => void navigate(resolvePath(to, pathname), options),
    [navigate, pathname],
  );
}

export const routingServices: Pick<HostServices, 'Link' | 'router'> = {
  Link: SiteLink,
  router: { useNavigate, useLocation, useParams: () => use(ParamsContext) },
};
