import type { Deps } from '@bananas/backend/deps';
import type { Found } from './find-stakeable';
import { lockPool } from './pool';

/**
 * Has the worker confirm others' stakes of NFTs that the chain now shows in a new wallet. If the
 * index left out the sale, the buyer would otherwise wait up to a day to stake.
 */
export async function recheckSellers({ db, clock }: Deps, nfts: Found['stakeable']): Promise<void> {
  const [first] = nfts;
  if (!first) return;
  const sold = await db.query<{ id: number }>(
    `select id from game.stakes
     where nft_id = any($1::text[]) and owner <> $2 and ended_at is null and verify_block is null`,
    [nfts.map(({ nft_id }) => nft_id), first.owner],
  );
  if (sold.length === 0) return;
  await db.transaction(async (tx) => {
    await lockPool(tx, clock);
    await tx.query(
      `update game.stakes set verify_block = greatest($2, staked_block)
       where id = any($1::bigint[]) and verify_block is null`,
      [sold.map(({ id }) => id), first.staked_block],
    );
  });
}
