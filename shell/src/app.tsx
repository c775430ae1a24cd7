import { getConfig } from '@bananas/host';
import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { BrowserRouter } from 'react-router';
import { queryClient } from './account/query-client';
import { CrashScreen } from './chrome/crash-screen';
import { SandboxBar } from './chrome/sandbox-bar';
import { SiteFooter } from './chrome/site-footer';
import { SiteHeader } from './chrome/site-header';
import { ErrorBoundary } from './error-boundary';
import { OverrideBanner } from './remotes/override-banner';
import { Pages } from './routing/pages';
import { WalletDialogHost } from './wallet/wallet-dialog-host';

export function App(): ReactNode {
  const { links, sandbox } = getConfig();
  return (
    <ErrorBoundary fallback={() => <CrashScreen />}>
      <QueryClientProvider client={queryClient}>
        <BrowserRouter>
          <SiteHeader />
          <OverrideBanner />
          <main id="main" tabIndex={-1}>
            <Pages />
          </main>
          <SiteFooter links={links} />
          {sandbox && <SandboxBar />}
          <WalletDialogHost />
        </BrowserRouter>
      </QueryClientProvider>
    </ErrorBoundary>
  );
}
