import type { Navigate } from '@bananas/host';
import type { HostServices } from '@bananas/host/shell';
import { useCallback } from 'react';
import { Link, useLocation, useNavigate as useRouterNavigate } from 'react-router';

function useNavigate(): Navigate {
  const navigate = useRouterNavigate();
  return useCallback((to, options) => void navigate(to, options), [navigate]);
}

export const routingServices: Pick<HostServices, 'Link' | 'router'> = {
  Link,
  router: { useNavigate, useLocation },
};
