import type { Block } from '@bananas/clients/chain/get-block';
import type { Connection } from '@bananas/clients/connection';
import type { NftRole } from '@bananas/domain/templates';
import type { Database } from './database/database';
import { type Env, readSettings, type Settings } from './settings';

/** In milliseconds. The game's clock governs rewards, locks and cooldowns; all else is real. */
export interface Clock {
  real(): number;
  game(): number;
}

export interface BackendOptions {
  env: Env;
  db: Database;
  fetch?: typeof fetch;
  clock?: Clock;
  random?: (bytes: number) => Uint8Array;
}

/** All that a handler may touch. */
export interface Deps extends Required<Omit<BackendOptions, 'env'>> {
  settings: Settings;
  chain: Connection;
  index: Connection;
  history: Connection;
  /** Facts that never change once read. */
  known: { finalBlocks: Map<number, Block>; templateRoles: Map<number, NftRole> };
}

export type Handler = (request: Request, deps: Deps) => Promise<Response>;

export function createDeps(options: BackendOptions): Deps {
  const {
    db,
    fetch = (input, init) => globalThis.fetch(input, init),
    clock = { real: Date.now, game: Date.now },
    random = (bytes) => crypto.getRandomValues(new Uint8Array(bytes)),
  } = options;
  const settings = readSettings(options.env);
  // Each host is tried once: callers and the worker come back by themselves.
  const connect = (hosts: string[]): Connection => ({
    hosts,
    fetch,
    retries: 0,
    now: () => clock.real(),
  });
  return {
    db,
    fetch,
    clock,
    random,
    settings,
    chain: connect(settings.CHAIN_HOSTS),
    index: connect(settings.INDEX_HOSTS),
    history: connect(settings.HISTORY_HOSTS),
    known: { finalBlocks: new Map(), templateRoles: new Map() },
  };
}
