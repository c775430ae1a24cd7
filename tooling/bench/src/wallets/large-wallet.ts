import { RARITIES } from '@bananas/domain/nfts/rarity';
import { MAX_BATCH } from '@bananas/staking/contract/staking-rules';
import { CHILD_TEMPLATES, LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import { signIn, type Player } from '@bananas/sandbox/demo/sign-in';
import type { Sandbox } from '@bananas/sandbox/start-sandbox';
import { StakeAnswer } from '@bananas/staking/contract/staking';
import * as v from 'valibot';

/** Added to each request. */
export const LATENCY_MS = 50;

export interface LargeWallet extends Player {
  name: string;
  nftIds: string[];
  /** Each staked NFT's stake id. */
  staked: Map<string, string>;
}

/** A fifth is Land and the rest parents, each evenly of every rarity. `size` is a multiple of 30. */
export async function createWallet(
  { world, url }: Sandbox,
  name: string,
  size: number,
): Promise<LargeWallet> {
  const assets = RARITIES.flatMap((rarity) => [
    { template_id: LAND_TEMPLATES[rarity], count: size / 30 },
    { template_id: CHILD_TEMPLATES[rarity], count: (4 * size) / 30 },
  ]);
  const { private_key, asset_ids } = world.createAccount({ name, assets });
  const player = await signIn({ url, account: name, keys: [private_key] });
  return { ...player, name, nftIds: asset_ids, staked: new Map() };
}

/** Stakes the unstaked NFTs that `pick` takes by their place in the wallet, oldest first. */
export async function stakeSome(
  { db }: Sandbox,
  { call, name, nftIds, staked }: LargeWallet,
  pick: (place: number, size: number) => boolean,
): Promise<void> {
  const picked = nftIds.filter((id, place) => !staked.has(id) && pick(place, nftIds.length));
  for (let start = 0; start < picked.length; start += MAX_BATCH) {
    const nft_ids = picked.slice(start, start + MAX_BATCH);
    const answer = await call('staking', { action: 'stake', owner: name, nft_ids });
    for (const result of v.parse(StakeAnswer, answer).results) {
      if (!result.ok) throw new Error(result.error);
      staked.set(result.id, result.stake.id);
    }
  }
  // The worker would otherwise be confirming thousands of new stakes while pages are timed.
  await db.query('update game.stakes set verify_block = null where verify_block is not null');
}
