import { getConfig } from '@bananas/host';
import { onDemand } from '@bananas/ui/layout/on-demand';
import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { BrowserRouter } from 'react-router';
import { useStore } from 'zustand';
import { queryClient } from './account/query-client';
import { CrashScreen } from './chrome/crash-screen';
import { SandboxBar } from './chrome/sandbox-bar';
import { SiteFooter } from './chrome/site-footer';
import { SiteHeader } from './chrome/site-header';
import { TabBar } from './chrome/tab-bar';
import { ErrorBoundary } from './chrome/error-boundary';
import { remoteStore } from './remotes/remote-store';
import { Pages } from './routing/pages';
import { WalletDialogHost } from './wallet/wallet-dialog-host';

const Banners = onDemand(
  async () => (await import(/* webpackChunkName: "later" */ './later')).Banners,
  () => null,
);

export function App(): ReactNode {
  const { brand, links, sandbox } = getConfig();
  const remotes = useStore(remoteStore, (state) => state.remotes);
  return (
    <ErrorBoundary fallback={() => <CrashScreen />}>
      <QueryClientProvider client={queryClient}>
        <BrowserRouter>
          <SiteHeader brand={brand} remotes={remotes} />
          {sandbox && <SandboxBar />}
          <Banners />
          <main id="main" tabIndex={-1}>
            <Pages />
          </main>
          <SiteFooter brand={brand} links={links} remotes={remotes} />
          <TabBar remotes={remotes} />
          <WalletDialogHost />
        </BrowserRouter>
      </QueryClientProvider>
    </ErrorBoundary>
  );
}
