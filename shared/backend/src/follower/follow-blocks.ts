import type { Block } from '@bananas/clients/chain/get-block';
import type { BlockRef } from '@bananas/clients/chain/get-info';
import { toJson } from '../database/database';
import type { Deps } from '../deps';
import type { Broadcast } from '../outbox/broadcasts';
import { settlePayout } from '../outbox/settle-payout';
import { openBlockReader } from './block-reader';
import { findFate, type Sought } from './find-fate';
import { type BlockWaiter, findWatcher } from './follower-parts';
import { loadBlocks, pruneBlocks } from './stored-blocks';

/** It only saves reading: two followers at once settle nothing twice. */
const LEASE_MS = 15_000;

type Live = Sought & Pick<Broadcast, 'job_id' | 'watcher'>;

interface Waiting {
  waiter: BlockWaiter;
  id: string;
  block: number;
}

interface Round {
  deps: Deps;
  final: BlockRef;
  blocks: Map<number, Block>;
  /** An item that fails is left for the next round, and holds up no other. */
  failures: unknown[];
}

export async function listWaiting({ db, parts }: Deps): Promise<Waiting[]> {
  const waiting: Waiting[] = [];
  for (const waiter of Object.values(parts.waiters)) {
    waiting.push(...(await waiter.list(db)).map((item) => ({ waiter, ...item })));
  }
  return waiting;
}

/** Settles the transactions whose fate the blocks show. Gives the blocks that the rest need. */
async function settleBroadcasts(round: Round, live: Set<Live>): Promise<number[]> {
  const { deps, final, blocks, failures } = round;
  const needs: number[] = [];
  const progress: { txid: string; searched: number }[] = [];
  for (const broadcast of live) {
    const { txid, job_id, watcher } = broadcast;
    const fate = findFate(broadcast, blocks, final);
    if (fate.state === 'live') {
      if (fate.searched > broadcast.searched_block)
        progress.push({ txid, searched: fate.searched });
      broadcast.searched_block = fate.searched;
      needs.push(...fate.needs);
      continue;
    }
    live.delete(broadcast);
    await deps.db
      .transaction(async (tx) =>
        job_id
          ? settlePayout(tx, deps, { txid, job_id }, fate.block)
          : findWatcher(deps, watcher).settle(tx, deps, txid, fate.block),
      )
      .catch((error: unknown) => failures.push(error));
  }
  if (progress.length > 0) {
    // A row that is locked is passed over, as waiting for many rows in turn could deadlock.
    await deps.db.query(
      `update game.broadcasts set searched_block = moved.searched
       from (
         select txid, searched from game.broadcasts
           join jsonb_to_recordset($1) as progress (txid text, searched bigint) using (txid)
         where state = 'live' and searched_block < searched
         for update of broadcasts skip locked
       ) as moved
       where broadcasts.txid = moved.txid and state = 'live'`,
      [toJson(progress)],
    );
  }
  return needs;
}

/** Finishes the work whose block is at hand. Gives the final blocks that the rest needs. */
async function finishWaiting({ deps, blocks, failures }: Round): Promise<number[]> {
  const needs: number[] = [];
  for (const { waiter, id, block } of await listWaiting(deps)) {
    const blockId = blocks.get(block)?.id;
    if (!blockId) needs.push(block);
    else await waiter.finish(deps, id, blockId).catch((error: unknown) => failures.push(error));
  }
  return needs;
}

async function follow(deps: Deps, live: Live[], firstBlock: number): Promise<void> {
  const reader = await openBlockReader(deps);
  const txids = new Set(live.map(({ txid }) => txid));
  const unsettled = new Set(live);
  const round: Round = { deps, final: reader.final, blocks: new Map(), failures: [] };

  let batch = await loadBlocks(deps.db, firstBlock, [...txids]);
  do {
    for (const block of batch) {
      const transactionIds = block.transactionIds.filter((txid) => txids.has(txid));
      round.blocks.set(block.number, { ...block, transactionIds });
    }
    const needs = [...(await settleBroadcasts(round, unsettled)), ...(await finishWaiting(round))];
    // Newest first, so that old blocks which no host keeps any more hold up nothing else.
    batch = await reader.read([...new Set(needs)].toSorted((a, b) => b - a));
  } while (batch.length > 0);

  const failure = round.failures[0] ?? reader.failure();
  if (failure) throw failure;
}

/**
 * The backend's one reader of blocks. It reads the final blocks that anything waits on, keeps them
 * in the database so that none is read twice, and settles every transaction and draw from them.
 */
export async function followBlocks(deps: Deps): Promise<void> {
  const { db, clock } = deps;
  await pruneBlocks(deps);
  const live = await db.query<Live>(
    `select txid, job_id, watcher, expires_at, searched_block, block
     from game.broadcasts where state = 'live' order by searched_block, txid`,
  );
  const firstBlock = (await listWaiting(deps)).reduce(
    (first, { block }) => Math.min(first, block),
    live[0]?.searched_block ?? Infinity,
  );
  if (firstBlock === Infinity) return;

  const leaseEnd = new Date(clock.real() + LEASE_MS);
  const leased = await db.query(
    'update game.block_follower set busy_until = $2 where busy_until <= $1 returning 1',
    [new Date(clock.real()), leaseEnd],
  );
  if (leased.length === 0) return;
  try {
    await follow(deps, live, firstBlock);
  } finally {
    await db.query(`update game.block_follower set busy_until = 'epoch' where busy_until = $1`, [
      leaseEnd,
    ]);
  }
}
