import type { Deps, Queryable } from '@bananas/backend';
import type { Transfer } from '@bananas/clients/nft-index/transfer-feeds';
import type { ScanRow } from '../contract/scanner';
import { checkHolders } from './ask-chain';
import { lookUp } from './ask-index';
import { describeNft } from './describe-nft';
import type { LastStake, NftFacts } from './nft-facts';
import { openIndex } from './open-index';
import { readFollowed, readRecentMoves } from './recent-moves';
import { unlessUnavailable } from './unless-unavailable';

async function readLastStakes(
  db: Queryable,
  ids: readonly string[],
): Promise<Map<string, LastStake>> {
  const stakes = await db.query<LastStake>(
    `select distinct on (nft_id) nft_id, owner, template_id, rarity, staked_at, staked_block,
       prior_seconds, ended_at, end_reason
     from game.stake_records where nft_id = any($1::text[]) order by nft_id, id desc`,
    [ids],
  );
  return new Map(stakes.map((stake) => [stake.nft_id, stake]));
}

/** Ends stakes as the worker will, once these transfers are final. They come newest first. */
function applyTransfers(stakes: Map<string, LastStake>, transfers: readonly Transfer[]): void {
  for (const { assetId, from, block, time } of transfers.toReversed()) {
    const stake = stakes.get(assetId);
    if (stake?.ended_at === null && stake.owner === from && block > stake.staked_block) {
      stakes.set(assetId, { ...stake, ended_at: Math.floor(time / 1000), end_reason: 'moved' });
    }
  }
}

/**
 * One row for each id, in order. The chain says whether a staker still holds an NFT, which is true
 * at once. Only the index, which may lag, knows where it is otherwise, and whether it has been away.
 * `held` is already known.
 */
export async function scanNfts(
  deps: Deps,

  ids: readonly string[],
  held: ReadonlyMap<string, NftFacts> = new Map(),
): Promise<ScanRow[]> {
  if (ids.length === 0) return [];
  // Before the stakes, or the worker could follow a transfer between the two readings.
  const followed = await readFollowed(deps.db);
  const stakes = await readLastStakes(deps.db, ids);
  const unchecked = [...stakes.values()].filter(({ nft_id }) => !held.has(nft_id));
  const { holds, head } = await checkHolders(deps, unchecked);

  const index = await openIndex(deps, head);
  const elsewhere = ids.filter((id) => !held.has(id) && !holds.get(id));
  const lookingUp = lookUp(deps, index, elsewhere);
  const isOptional = elsewhere.every((id) => holds.has(id));
  const indexed = await (isOptional ? unlessUnavailable(lookingUp) : lookingUp);
  const hasActive = [...stakes.values()].some(({ ended_at }) => ended_at === null);
  const moves = hasActive ? await readRecentMoves(deps, index.current, followed) : undefined;
  applyTransfers(stakes, moves?.transfers ?? []);

  const now = Math.floor(deps.clock.game() / 1000);
  return ids.map((id) => {
    const stake = stakes.get(id);
    const nft = held.get(id) ?? indexed?.nfts.get(id);
    const isCurrent = held.has(id) || indexed?.isCurrent === true;
    const mayHaveMoved = stake?.ended_at === null && moves?.mayMiss(stake) === true;
    return describeNft(id, { stake, holds: holds.get(id), nft, isCurrent, mayHaveMoved }, now);
  });
}
