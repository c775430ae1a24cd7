import { BLOCK_MS } from '@bananas/backend/chain/block-time';
import { queryOne } from '@bananas/backend/database/database';
import type { Deps } from '@bananas/backend/deps';
import { getIndexPosition } from '@bananas/clients/nft-index/get-index-position';

const MAX_BLOCKS_BEHIND = 6;

/** The index's own node may have stalled with it, so the worker's last final block counts too. */
export async function indexIsCurrent({ db, index, clock }: Deps): Promise<boolean> {
  const { indexed, head = 0 } = await getIndexPosition(index);
  const { final_block, final_seen_at } = await queryOne<{
    final_block: number;
    final_seen_at: Date;
  }>(db, 'select final_block, final_seen_at from game.follower');
  const madeSince = (clock.real() - final_seen_at.getTime()) / BLOCK_MS;
  const finalByNow = final_block === 0 ? 0 : final_block + madeSince;
  return Math.max(head, finalByNow) - indexed <= MAX_BLOCKS_BEHIND;
}
