import type { Deps } from '@bananas/backend';
import { LANDING_BLOCKS } from '@bananas/clients/chain/block-time';
import type { Found } from './find-stakeable';
import { lockPool } from './pool';

/**
 * Doubts others' stakes of NFTs that the chain now shows in a new wallet. If the
 * index left out the sale, the buyer would otherwise wait up to a day to stake.
 */
export async function recheckSellers({ db, clock }: Deps, nfts: Found['stakeable']): Promise<void> {
  const [first] = nfts;
  if (!first) return;
  const sold = await db.query<{ id: number }>(
    `select id from game.stakes
     where nft_id = any($1::text[]) and owner <> $2 and ended_at is null and not doubted
       and staked_block <= $3`,
    [nfts.map(({ nft_id }) => nft_id), first.owner, first.staked_block],
  );
  if (sold.length === 0) return;
  await db.transaction(async (tx) => {
    await lockPool(tx, clock);
    await tx.query(
      `update game.stakes set doubted = true, verify_block = $2
       where id = any($1::bigint[]) and ended_at is null and not doubted`,
      [sold.map(({ id }) => id), first.staked_block + LANDING_BLOCKS],
    );
  });
}
