import { getInfo } from '@bananas/clients/chain/get-info';
import type { Transfer } from '@bananas/clients/nft-index/transfer-feeds';
import { type TransferCursor, readTransfers } from '@bananas/clients/nft-index/read-transfers';
import { type Queryable, queryOne, toJson } from '@bananas/backend/database/database';
import type { Deps } from '@bananas/backend/deps';
import { creditStakes } from './credit-stakes';
import { lockPool } from './pool';
import type { StakeRow } from './stake-row';
import { valueStakes } from './value-stakes';

/** Ends each stake at the first transfer of its NFT out of its owner's wallet. Safe to repeat. */
async function endTransferredStakes(
  tx: Queryable,
  deps: Deps,
  transfers: readonly Transfer[],
): Promise<void> {
  const pool = await lockPool(tx, deps.clock);
  const active = await tx.query<StakeRow>(
    'select * from game.stakes where nft_id = any($1::text[]) and ended_at is null',
    [transfers.map(({ assetId }) => assetId)],
  );
  const byNft = new Map(active.map((stake) => [stake.nft_id, stake]));

  const ends = new Map<StakeRow, number>();
  for (const { assetId, from, block, time } of transfers) {
    const stake = byNft.get(assetId);
    if (stake?.owner === from && block > stake.staked_block && !ends.has(stake)) {
      ends.set(stake, Math.min(Math.floor(time / 1000), pool.now));
    }
  }
  const valuations = await valueStakes(tx, [...ends.keys()], (stake) => ends.get(stake) ?? 0);
  await creditStakes(tx, pool, valuations, 'moved');
}

/** Follows the collection's transfers and burns up to the last final block. */
export async function followTransfers(deps: Deps): Promise<void> {
  const { head, final } = await getInfo(deps.chain);
  const { cursor } = await queryOne<{ cursor: TransferCursor | null }>(
    deps.db,
    'select cursor from game.follower',
  );
  const found = await readTransfers(deps.index, {
    collection: deps.settings.COLLECTION,
    cursor: cursor ?? undefined,
    finalBlock: final.number,
  });

  await deps.db.transaction(async (tx) => {
    if (found.transfers.length > 0) await endTransferredStakes(tx, deps, found.transfers);
    await tx.query(
      `update game.follower set cursor = $1, reached_block = $2, final_block = $3, final_seen_at = $4
       where reached_block <= $2`,
      [toJson(found.cursor), found.reachedBlock, final.number, new Date(head.time)],
    );
  });
}
