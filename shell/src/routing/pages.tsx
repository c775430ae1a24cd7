import { getConfig } from '@bananas/host';
import { type ReactNode, useMemo } from 'react';
import { useLocation } from 'react-router';
import { useStore } from 'zustand';
import { NotFoundPage } from '../chrome/not-found-page';
import { HomePage } from '../home/home-page';
import { RemotePage } from './remote-page';
import { remoteStore } from '../remotes/remote-store';
import { matchRoute, ParamsContext } from './route-params';
import { useLanding } from './use-landing';
import { usePageHead } from './use-page-head';

/** No two routes overlap, so this needs none of the ranking and nesting of the router's `Routes`. */
export function Pages(): ReactNode {
  const remotes = useStore(remoteStore, (state) => state.remotes);
  const { pathname } = useLocation();
  useLanding();
  const page = useMemo(
    () =>
      remotes
        .flatMap((remote) => remote.routes.map((route) => ({ remote, route })))
        .map((each) => ({ ...each, params: matchRoute(each.route.path, pathname) }))
        .find(({ params }) => params),
    [remotes, pathname],
  );
  usePageHead(page?.route);

  if (matchRoute('/', pathname)) return <HomePage config={getConfig()} remotes={remotes} />;
  if (!page?.params) return <NotFoundPage />;
  return (
    <ParamsContext value={page.params}>
      <RemotePage key={page.route.path} remote={page.remote} route={page.route} />
    </ParamsContext>
  );
}
