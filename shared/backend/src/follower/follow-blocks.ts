import type { Deps } from '../deps/deps';
import { openBlockReader } from './block-reader';
import { listAwaitingDraw } from '../orders/order-states';
import { quorumOf, Readings } from './readings';
import {
  findImpasse,
  type Live,
  type Round,
  settleFromBlocks,
  settleFromHistory,
} from './settle-round';
import { loadBlocks, pruneBlocks } from './stored-blocks';

/** It only saves reading: two followers at once settle nothing twice. */
const LEASE_MS = 15_000;

async function follow(deps: Deps, live: Live[], firstBlock: number): Promise<void> {
  const txids = live.map(({ txid }) => txid);
  const readings = new Readings(quorumOf(deps.settings), new Set(txids));
  const reader = await openBlockReader(deps, readings);
  const round: Round = { deps, reader, readings, live: new Set(live), waiting: [], failures: [] };
  for (const reading of await loadBlocks(deps.db, firstBlock, txids)) readings.add(reading);

  await settleFromBlocks(round);
  const survey = await settleFromHistory(round);
  if (survey) await settleFromBlocks(round, { withAbsences: true });

  const failure = round.failures[0] ?? (survey && findImpasse(round, survey));
  if (failure) throw failure;
}

/**
 * The backend's one reader of blocks. It reads the final blocks that anything waits on, keeps them
 * in the database so that no host is asked twice, and settles every transaction and draw from them.
 */
export async function followBlocks(deps: Deps): Promise<void> {
  const { db, clock } = deps;
  await pruneBlocks(deps);
  const live = await db.query<Live>(
    `select txid, job_id, expires_at, searched_block, block
     from game.broadcasts where state = 'live' order by searched_block, txid`,
  );
  const firstBlock = (await listAwaitingDraw(db)).reduce(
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
