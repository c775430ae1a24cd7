import type { Deps } from '@bananas/backend';
import { traceArrivals } from '@bananas/clients/nft-index/trace-assets';
import { cameAfter } from './judge-moves';
import type { StakeRow } from './stake-row';

/**
 * The ids of those of an owner's stakes whose NFT has left and come back, in transfers that no host
 * listed. The chain cannot tell. If the index does not answer, tomorrow's look still finds them.
 */
export async function findReturned(
  { index, settings }: Deps,
  owner: string,
  stakes: readonly StakeRow[],
  followedBlock: number,
): Promise<number[]> {
  const wallet = { collection: settings.COLLECTION, owner };
  const arrivals = await traceArrivals({ ...index, retries: 0 }, wallet).catch(() => []);
  const lastMoves = new Map(arrivals.map(({ id, lastMove }) => [id, lastMove]));
  return stakes
    .filter((stake) => {
      const move = lastMoves.get(stake.nft_id);
      return move && move.block <= followedBlock && cameAfter({ ...move, to: owner }, stake);
    })
    .map(({ id }) => id);
}
