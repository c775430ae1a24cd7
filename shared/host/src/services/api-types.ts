/* What the host's exports and the services behind them both speak of. */

import type { Signed, ToSign } from '@bananas/domain/wire/signing';
import type { ComponentProps } from 'react';

type Checked<Answer> =
  | { readonly value: Answer; readonly issues?: undefined }
  | { readonly issues: readonly { readonly message: string }[] };

/** Any Standard Schema, as those in `@bananas/domain/wire` are. */
export interface AnswerSchema<Answer> {
  readonly '~standard': {
    readonly validate: (value: unknown) => Checked<Answer> | Promise<Checked<Answer>>;
  };
}

export interface FunctionCall<Answer> {
  /**
   * Makes it a POST; without one it is a GET. With `auth`, a body that has no `request_id` gets
   * one for all of this call's attempts. Send your own to repeat a call that answered `pending`.
   */
  body?: Record<string, unknown>;
  query?: Record<string, string>;
  /** `wallet` opens the wallet when there is no token yet. Public when left out. */
  auth?: 'wallet' | 'developer';
  answer: AnswerSchema<Answer>;
  /** Pass a query's. It marks a background read, for which a token that has lapsed is not renewed. */
  signal?: AbortSignal;
}

/** A call as a feature's contract defines it, with `defineCall`. */
export interface ContractCall<Payload, Answer> {
  name: string;
  auth?: 'wallet' | 'developer';
  payload: { readonly '~standard': { readonly types?: { readonly input: Payload } | undefined } };
  answer: AnswerSchema<Answer>;
}

export interface LinkProps extends Omit<ComponentProps<'a'>, 'href'> {
  /** A place on this site, such as `/scanner?wallet=alice` or `/#breed`. */
  to: string;
}

export type Navigate = (to: string, options?: { replace?: boolean }) => void;

export interface LogEntry {
  /** Milliseconds since 1970. */
  timestamp: number;
  /** Who was called, such as `function`, `index`, `chain` or `remote`. */
  category: string;
  action: string;
  /** Milliseconds. */
  duration: number;
  success: boolean;
  message?: string;
}

export interface PerformanceLog {
  record: (entry: Omit<LogEntry, 'timestamp'>) => void;
  /** What this browser has kept, oldest first. */
  read: () => LogEntry[];
  clear: () => void;
  /** Sends what has not been sent yet, and resolves to how many entries that was. */
  upload: () => Promise<number>;
}

/** A live remote, and how it has fared in this browser as far as the performance log goes back. */
export interface RemoteReport {
  name: string;
  version: string;
  /** How long its last successful load took. */
  loadMs: number | null;
  failures: { timestamp: number; message: string }[];
  /** The dev server that stands in for it in this browser. */
  override: string | null;
}

/** `txid` is the wallet's own figure, so a server cannot name another transaction later. */
export type Signer = (action: ToSign) => Promise<Signed & { txid?: string }>;

export interface SlotProps {
  name: string;
}

export interface ToastOptions {
  description?: string;
  /** A later toast with the same id takes this one's place. */
  id?: string;
}

export type WalletProvider = 'wcw' | 'anchor' | 'wombat';

/** What a wallet did with the proof of its account, and what came of it. */
export interface WalletCheck {
  /** `K1`, `R1` or `WA` (a passkey) for each signature, a cosigner's too. */
  keyKinds: string[];
  permission: string;
  /** Each of `signers` is `account@permission`. */
  addedActions: { contract: string; action: string; signers: string[] }[];
  /** False when the wallet changed more than the shell allows. */
  isAsAsked: boolean;
  /** `unknown` when it did not answer, or could not read the chain. */
  backend: 'accepted' | 'refused' | 'unknown';
  /** Why it was not accepted. */
  cause: string | null;
}

/** A route's parameters by name, decoded. */
export type RouteParams = Readonly<Record<string, string | undefined>>;
