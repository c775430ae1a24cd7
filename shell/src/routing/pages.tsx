import { getConfig } from '@bananas/host';
import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router';
import { useStore } from 'zustand';
import { NotFoundPage } from '../chrome/not-found-page';
import { HomePage } from '../home/home-page';
import { RemotePage } from '../remotes/remote-page';
import { remoteStore } from '../remotes/remote-store';
import { useLanding } from './use-landing';

export function Pages(): ReactNode {
  const remotes = useStore(remoteStore, (state) => state.remotes);
  useLanding();
  return (
    <Routes>
      <Route index element={<HomePage links={getConfig().links} />} />
      {remotes.flatMap((remote) =>
        remote.routes.map((route) => (
          <Route
            key={route.path}
            path={route.path}
            element={<RemotePage key={route.path} remote={remote} route={route} />}
          />
        )),
      )}
      <Route path="*" element={<NotFoundPage />} />
    </Routes>
  );
}
