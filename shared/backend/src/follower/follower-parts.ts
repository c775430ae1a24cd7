import type { BlockRef } from '@bananas/clients/chain/get-info';
import type { Queryable } from '../database/database';
import type { Deps } from '../deps';

/**
 * What a feature does about the transactions that collectors sign for it. Its file's name in
 * `server/watchers` is what `saveBroadcast` is given and stores, so that name can never change.
 */
export interface Watcher {
  /** Whether it may be sent again. Never once the collector has been told that it failed. */
  isWanted: (db: Queryable, txid: string) => Promise<boolean>;
  /**
   * Called in a database transaction when two hosts agree that a final block holds it, or with no
   * block when they agree that none does. It must call `closeBroadcast`, and do nothing if that answers false.
   */
  settle: (tx: Queryable, deps: Deps, txid: string, block: BlockRef | undefined) => Promise<void>;
}

/** Work that waits for one block to be final, such as a draw. A file in `server/waiters`. */
export interface BlockWaiter {
  list: (db: Queryable) => Promise<{ id: string; block: number }[]>;
  /** Takes the item off the list. It may be called twice, and must then do nothing more. */
  finish: (deps: Deps, id: string, blockId: string) => Promise<void>;
}

export interface Waiting {
  waiter: BlockWaiter;
  id: string;
  block: number;
}

export async function listWaiting({ db, parts }: Deps): Promise<Waiting[]> {
  const waiting: Waiting[] = [];
  for (const waiter of Object.values(parts.waiters)) {
    waiting.push(...(await waiter.list(db)).map((item) => ({ waiter, ...item })));
  }
  return waiting;
}

export function findWatcher({ parts }: Deps, name: string | null): Watcher {
  const watcher = parts.watchers[name ?? ''];
  if (!watcher) throw new Error(`No feature has a watcher named "${name}"`);
  return watcher;
}
