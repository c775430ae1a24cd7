import type { SiteConfig } from '@bananas/site/site-config';
import type { ActivityAnswer } from '@bananas/domain/wire/activity';
import type { ToSign } from '@bananas/domain/wire/signing';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import * as v from 'valibot';
import { createStore, useStore } from 'zustand';
import type { LogEntry, RemoteReport, Signer, WalletCheck, WalletState } from '../index';
import {
  activityStore,
  developerStore,
  DISCONNECTED,
  followActivity,
  followsHoldings,
  holdingsStore,
  installServices,
  NO_CHANGES,
  SignerContext,
  walletStore,
  type BackendCall,
  type ToastKind,
} from '../shell';
import { TEST_CONFIG } from './test-config';

export interface TestHostOptions {
  /** Starts connected to this account. Without it, connecting gives `alice`. */
  account?: string;
  /** Starts signed in with this email. */
  developer?: string;
  config?: Partial<SiteConfig>;
  /** The backend: each returns its function's JSON, or throws. `sendActivity` needs `activity`. */
  functions?: Record<string, (call: BackendCall) => unknown>;
  /** Starts as after a reload, with what the last test host stored. */
  keepStorage?: boolean;
  sign?: Signer;
  walletCheck?: WalletCheck;
  search?: string;
  /** The route's parameters. */
  params?: Record<string, string>;
  remotes?: RemoteReport[];
}

let stopFollowing: (() => void) | undefined;

/** Stands in for the shell: `render(<Panel />, { wrapper: host.wrapper })`. */
export function createTestHost(options: TestHostOptions = {}) {
  const toasts: { kind: ToastKind; message: string; description?: string }[] = [];
  const calls: ({ name: string } & BackendCall)[] = [];
  const signed: ToSign[] = [];
  const overrides: Record<string, string | null> = {};
  const log: LogEntry[] = [];
  const location = createStore(() => ({ url: new URL(`http://site/${options.search ?? ''}`) }));
  const params = options.params ?? {};
  const queries = new QueryClient({ defaultOptions: { queries: { retry: false } } });

  const setWallet = (state: Partial<WalletState>) => walletStore.setState(state);
  const setDeveloper = (email?: string) =>
    developerStore.setState(
      email ? { status: 'signed-in', email } : { status: 'signed-out' },
      true,
    );
  const navigate = (to: string) => location.setState(({ url }) => ({ url: new URL(to, url) }));
  const sign: Signer = async (action) => {
    signed.push(action);
    return options.sign?.(action) ?? { transaction: { actions: [action] }, signatures: ['SIG'] };
  };

  stopFollowing?.();
  setWallet(DISCONNECTED);
  if (options.account) setWallet({ account: options.account, provider: 'anchor', hasToken: true });
  setDeveloper(options.developer);
  holdingsStore.setState(NO_CHANGES);
  holdingsStore.subscribe(() => void queries.invalidateQueries({ predicate: followsHoldings }));

  installServices({
    config: { ...TEST_CONFIG, ...options.config },
    wallet: {
      restore: () => {},
      connect: async (provider) => setWallet({ provider, account: options.account ?? 'alice' }),
      disconnect: async () => setWallet(DISCONNECTED),
      sign,
      check: async () =>
        options.walletCheck ?? Promise.reject(new Error('The test host was given no walletCheck.')),
      token: async () => {
        setWallet({ hasToken: true });
        return 'token';
      },
      forgetToken: () => setWallet({ hasToken: false }),
    },
    callFunction: async (name, call) => {
      calls.push({ name, ...call });
      const handler = options.functions?.[name];
      if (!handler) throw new Error(`The test host was given no function named ${name}.`);
      return handler(call);
    },
    // A test's own answer is taken as it is.
    activityAnswer: v.custom<ActivityAnswer>(() => true),
    toast: (kind, message, { description } = {}) =>
      toasts.push({ kind, message, ...(description && { description }) }),
    Link: ({ to, children, ...props }) => (
      <a href={to} {...props}>
        {children}
      </a>
    ),
    Slot: () => null,
    router: {
      useNavigate: () => navigate,
      useLocation: () => useStore(location).url,
      useParams: () => params,
    },
    performanceLog: {
      record: (entry) => log.push({ ...entry, timestamp: Date.now() }),
      read: () => [...log],
      clear: () => log.splice(0),
      upload: async () => log.length,
    },
    developer: {
      restore: () => {},
      signIn: async (email) => setDeveloper(email),
      signOut: async () => setDeveloper(),
    },
    remotes: {
      list: () => options.remotes ?? [],
      override: (name, address) => {
        overrides[name] = address;
      },
    },
  });

  activityStore.setState({ records: [] });
  if (!options.keepStorage) globalThis.localStorage?.clear();
  stopFollowing = options.functions?.activity && followActivity();

  const wrapper = ({ children }: { children: ReactNode }) => (
    <QueryClientProvider client={queries}>
      <SignerContext value={sign}>{children}</SignerContext>
    </QueryClientProvider>
  );
  return {
    wrapper,
    toasts,
    calls,
    signed,
    overrides,
    setWallet,
    url: () => location.getState().url,
  };
}
