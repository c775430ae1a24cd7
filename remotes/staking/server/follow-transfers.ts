import { type Deps, type Queryable, queryOne } from '@bananas/backend';
import { getInfo } from '@bananas/clients/chain/get-info';
import {
  readTransfers,
  type TransferCursor,
  type Transfers,
} from '@bananas/clients/nft-index/read-transfers';
import type { Transfer } from '@bananas/clients/nft-index/transfer-feeds';
import { toJson } from '@bananas/domain/wire/to-json';
import { endStakes } from './end-stakes';
import { cameAfter, leftAt, secondOf } from './judge-moves';
import { lockPool } from './pool';
import type { StakeRow } from './stake-row';

/** Whether a transfer by someone else, with none by the owner before it, shows that they never held it. */
function disproves(transfer: Transfer, stake: StakeRow): boolean {
  const until = Math.min(stake.proven_at ?? Infinity, stake.ended_at ?? Infinity);
  return cameAfter(transfer, stake) && secondOf(transfer) <= until;
}

/** Ends each stake at the first transfer of its NFT out of its owner's wallet. Safe to repeat. */
async function endTransferredStakes(
  tx: Queryable,
  deps: Deps,
  { transfers, areOnlyBurns }: Transfers,
): Promise<void> {
  const [first] = transfers;
  if (!first) return;
  const pool = await lockPool(tx, deps.clock);
  const byNft = new Map<string, Transfer[]>(transfers.map(({ assetId }) => [assetId, []]));
  for (const transfer of transfers) byNft.get(transfer.assetId)?.push(transfer);
  // Also those that were unstaked since, or ended by a later move.
  const stakes = await tx.query<StakeRow>(
    `select * from game.stakes
     where nft_id = any($1::text[]) and (ended_at is null or ended_at >= $2)`,
    [[...byNft.keys()], secondOf(first)],
  );

  const ends = new Map<StakeRow, number>();
  for (const stake of stakes) {
    const ending = byNft
      .get(stake.nft_id)
      ?.filter(({ block }) => block > stake.staked_block)
      .find((each) => each.from === stake.owner || (!areOnlyBurns && disproves(each, stake)));
    if (ending) ends.set(stake, leftAt(ending, stake));
  }
  await endStakes(tx, deps, pool, ends);
  if (areOnlyBurns || ends.size === 0) return;
  await tx.query('update game.stakes set proven_at = 0 where id = any($1::bigint[])', [
    [...ends.keys()].map(({ id }) => id),
  ]);
}

/** Follows the collection's transfers and burns up to the last final block. */
export async function followTransfers(deps: Deps): Promise<void> {
  const { head, final } = await getInfo(deps.chain);
  const { cursor } = await queryOne<{ cursor: TransferCursor | null }>(
    deps.db,
    'select cursor from game.transfer_follower',
  );
  const found = await readTransfers(deps.index, {
    collection: deps.settings.COLLECTION,
    cursor: cursor ?? undefined,
    finalBlock: final.number,
  });

  await deps.db.transaction(async (tx) => {
    await endTransferredStakes(tx, deps, found);
    // Of rounds that overlap, the one that ends last may have read less.
    await tx.query(
      `update game.transfer_follower set cursor = $1, reached_block = $2, final_block = $3, final_seen_at = $4
       where reached_block <= $2 and coalesce((cursor ->> 'block')::bigint, 0) <= $5`,
      [
        toJson(found.cursor),
        found.reachedBlock,
        final.number,
        new Date(head.time),
        found.cursor.block,
      ],
    );
  });
}
