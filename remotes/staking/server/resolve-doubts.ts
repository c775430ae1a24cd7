import type { Deps } from '@bananas/backend';
import { traceAssets } from '@bananas/clients/nft-index/trace-assets';
import { noteReading, readChain } from './confirm-ownership';
import { endStakes } from './end-stakes';
import { judgeDoubt } from './judge-moves';
import { lockPool } from './pool';
import type { StakeRow } from './stake-row';

/**
 * For an owner's stakes whose NFT was found gone, though the transfers that the worker has followed
 * since do not say when. Each ends, goes on, or waits for another look.
 */
export async function resolveDoubts(
  deps: Deps,
  owner: string,
  stakes: readonly StakeRow[],
  followedBlock: number,
): Promise<void> {
  const reading = await readChain(deps, owner, stakes);
  const traces = await traceAssets(deps.index, {
    collection: deps.settings.COLLECTION,
    sender: owner,
    ids: stakes.map(({ nft_id }) => nft_id),
  }).catch(async (error: unknown) => {
    // They go to the back of the queue, so a query that always fails holds up nobody else.
    const missing = stakes.map(({ id }) => id);
    await noteReading(deps, owner, { ...reading, held: [], missing }, followedBlock);
    throw error;
  });

  const ends = new Map<number, number>();
  const left: Record<'held' | 'unknown', number[]> = { held: [], unknown: [] };
  for (const stake of stakes) {
    const isHeld = reading.held.includes(stake.id);
    const verdict = judgeDoubt(stake, { traces, isHeld, readBlock: reading.after, followedBlock });
    if (typeof verdict === 'number') ends.set(stake.id, verdict);
    else left[verdict].push(stake.id);
  }
  if (ends.size > 0) {
    await deps.db.transaction(async (tx) => {
      const pool = await lockPool(tx, deps.clock);
      const gone = await tx.query<StakeRow>(
        'select * from game.stakes where id = any($1::bigint[]) and ended_at is null',
        [[...ends.keys()]],
      );
      await endStakes(
        tx,
        deps,
        pool,
        new Map(gone.map((each) => [each, ends.get(each.id) ?? pool.now])),
      );
    });
  }
  if (ends.size === stakes.length) return;
  const rest = { ...reading, held: left.held, missing: left.unknown };
  await noteReading(deps, owner, rest, followedBlock);
}
