import type { Connection } from '@bananas/clients/connection';
import type { Survey } from '@bananas/clients/history/coverage';
import { HostRotation } from '@bananas/clients/host-rotation';
import type { KnownTemplates } from '@bananas/domain/nfts/template-ids';
import pLimit from 'p-limit';
import type { Database } from '../database/database';
import { type Env, readSettings, type Settings } from './settings';
import { Budget } from './cpu-budget';

/** In milliseconds. The game's clock governs rewards, locks and cooldowns; all else is real. */
export interface Clock {
  real(): number;
  game(): number;
  /** Waits on the real clock. A timer does by default. */
  sleep?(ms: number): Promise<void>;
}

export interface BackendOptions {
  env: Env;
  db: Database;
  fetch?: typeof fetch;
  clock?: Clock;
  random?: (bytes: number) => Uint8Array;
  /** From 0 up to 1, for choices that need not be secret, such as which host to ask first. */
  jitter?: () => number;
}

/** What never changes in a template. */
export interface TemplateDescription {
  schema: string;
  burnable: boolean;
  name?: string | undefined;
  rarity?: string | undefined;
}

/** Stands for `shared/backend` wherever a feature can be named. */
export const PLATFORM = 'platform';

/** All that a handler may touch. */
export interface Deps extends Required<Omit<BackendOptions, 'env'>> {
  settings: Settings;
  /** The feature whose code is running. Ledger entries and orders are made in its name. */
  feature: string;
  /** The address that the call came from, for a share of the hosts. */
  caller: string;
  /** Whom the operator's log names: the developer, or the user of a command. */
  operator: string;
  /** Works on each item, `PARALLEL_REQUESTS` at a time, and gives the results in order. */
  inParallel: <Item, Result>(
    items: readonly Item[],
    work: (item: Item) => Promise<Result>,
  ) => Promise<Result[]>;
  sleep: (ms: number) => Promise<void>;
  chain: Connection;
  index: Connection;
  history: Connection;
  /** A step with a list to work through stops once `budget.allows('other')` is false. */
  budget: Budget;
  /** What one call or round reads only once. */
  known: {
    descriptions: Map<number, TemplateDescription>;
    templates?: KnownTemplates;
    history?: Survey & { readAt: number };
  };
}

/** For one function call or worker round. */
export function createDeps(options: BackendOptions, settings = readSettings(options.env)): Deps {
  const {
    db,
    fetch = (input, init) => globalThis.fetch(input, init),
    clock = { real: Date.now, game: Date.now },
    random = (bytes) => crypto.getRandomValues(new Uint8Array(bytes)),
    jitter = Math.random,
  } = options;
  const now = (): number => clock.real();
  const sleep = (ms: number): Promise<void> =>
    clock.sleep?.(ms) ?? new Promise((resolve) => setTimeout(resolve, ms));
  // A host that fails is not tried again: callers and the worker come back by themselves.
  const connect = (hosts: string[]): Connection => ({ hosts, fetch, retries: 0, now, sleep });
  const rotation = new HostRotation(now, jitter);
  return {
    db,
    fetch,
    clock,
    random,
    jitter,
    settings,
    feature: PLATFORM,
    caller: 'unknown',
    operator: settings.DEVELOPER_EMAIL,
    async inParallel(items, work) {
      const limit = pLimit(settings.PARALLEL_REQUESTS);
      const runs = items.map((item) => limit(work, item));
      // Work that outlived a failure could be cut off anywhere once the call has answered.
      await Promise.allSettled(runs);
      return Promise.all(runs);
    },
    sleep,
    chain: { ...connect(settings.CHAIN_HOSTS), rotation, waitsOutRateLimits: true },
    index: connect(settings.INDEX_HOSTS),
    history: connect(settings.HISTORY_HOSTS),
    budget: new Budget(false),
    known: { descriptions: new Map() },
  };
}
