import { RARITIES } from '@bananas/domain/rarity';
import { MAX_BATCH } from '@bananas/domain/staking-rules';
import { CHILD_TEMPLATES, LAND_TEMPLATES } from '@bananas/domain/templates';
import { signIn, type Player } from '@bananas/sandbox/demo/sign-in';
import type { Sandbox } from '@bananas/sandbox/start-sandbox';

/** Added to each request. */
export const LATENCY_MS = 50;

export interface LargeWallet extends Player {
  name: string;
  nftIds: string[];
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
  return { ...player, name, nftIds: asset_ids };
}

/** Stakes every other NFT: those in even places, or in odd ones. */
export async function stakeHalf(wallet: LargeWallet, parity: 0 | 1): Promise<void> {
  const { call, name } = wallet;
  const nftIds = wallet.nftIds.filter((_, place) => place % 2 === parity);
  for (let start = 0; start < nftIds.length; start += MAX_BATCH) {
    const nft_ids = nftIds.slice(start, start + MAX_BATCH);
    await call('staking', { action: 'stake', owner: name, nft_ids });
  }
}
