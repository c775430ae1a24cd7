import { getConfig } from '@bananas/host';
import { QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { BrowserRouter } from 'react-router';
import { useStore } from 'zustand';
import { queryClient } from './account/query-client';
import { CrashScreen } from './chrome/crash-screen';
import { SandboxBar } from './chrome/sandbox-bar';
import { SiteFooter } from './chrome/site-footer';
import { SiteHeader } from './chrome/site-header';
import { TabBar } from './chrome/tab-bar';
import { ErrorBoundary } from './chrome/error-boundary';
import { loadLater, useLater } from './later/load-later';
import { remoteStore } from './remotes/remote-store';
import { Pages } from './routing/pages';

export function App(): ReactNode {
  const { brand, links, sandbox } = getConfig();
  const remotes = useStore(remoteStore, (state) => state.remotes);
  const { later } = useLater();
  // The wallet tries again, and says so if that fails too.
  useEffect(() => void loadLater().catch(() => {}), []);
  return (
    <ErrorBoundary fallback={() => <CrashScreen />}>
      <QueryClientProvider client={queryClient}>
        <BrowserRouter>
          <SiteHeader brand={brand} remotes={remotes} />
          {sandbox && <SandboxBar />}
          {later && <later.OverrideBanner />}
          {later && <later.PreviewBanner />}
          <main id="main" tabIndex={-1}>
            <Pages />
          </main>
          <SiteFooter brand={brand} links={links} remotes={remotes} />
          <TabBar remotes={remotes} />
          {later && <later.WalletDialogHost />}
        </BrowserRouter>
      </QueryClientProvider>
    </ErrorBoundary>
  );
}
