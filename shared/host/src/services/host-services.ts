import type { ActivityAnswer } from '@bananas/domain/wire/activity';
import type { SiteConfig } from '@bananas/site/site-config';
import type { ComponentType } from 'react';
import type {
  AnswerSchema,
  FunctionCall,
  LinkProps,
  Navigate,
  PerformanceLog,
  RemoteReport,
  RouteParams,
  Signer,
  SlotProps,
  ToastOptions,
  WalletCheck,
  WalletProvider,
} from './api-types';

export type BackendCall = Omit<FunctionCall<unknown>, 'answer'>;

export type ToastKind = 'success' | 'error' | 'info';

/** Keeps `walletStore` up to date. */
export interface WalletService {
  /** Picks up the session of the last visit, if there is one. */
  restore(): void;
  /** Never rejects: a failure becomes the store's `error`. */
  connect(provider: WalletProvider): Promise<void>;
  disconnect(): Promise<void>;
  /** Signs without broadcasting. */
  sign: Signer;
  check(): Promise<WalletCheck>;
  /** The connected account's token, asking the wallet for a signature when there is none. */
  token(): Promise<string>;
  /** Whether its token has run out or been refused, and no new one was asked for. */
  hasLapsed?(): boolean;
  /** Drops a token that the server no longer takes. */
  forgetToken(): void;
}

/** What the shell, or a test, puts behind the host's exports. */
export interface HostServices {
  config: SiteConfig;
  wallet: WalletService;
  /** Resolves to the answer's JSON, still unchecked. */
  callFunction: (name: string, call: BackendCall) => Promise<unknown>;
  /** The schema is handed in, because the host takes only types from `domain`. */
  activityAnswer: AnswerSchema<ActivityAnswer>;
  toast: (kind: ToastKind, message: string, options?: ToastOptions) => void;
  Link: ComponentType<LinkProps>;
  Slot: ComponentType<SlotProps>;
  router: {
    useNavigate(): Navigate;
    useLocation(): { search: string; hash?: string };
    useParams(): RouteParams;
  };
  performanceLog: PerformanceLog;
  developer: {
    restore(): void;
    signIn(email: string, password: string): Promise<void>;
    signOut(): Promise<void>;
  };
  remotes: {
    list(): RemoteReport[];
    override(name: string, address: string | null): void;
  };
}
