import type { Nft } from '@bananas/clients/nft-index/nft';
import type { Rarity } from '@bananas/domain/rarity';
import type { StakeKind } from '@bananas/domain/templates';
import { unconfirmedStake, type ActiveStake } from '../stakes/active-stake';

/** A parent or Land that earns nothing. Without a known rarity it cannot be staked. */
export interface UnstakedNft {
  nft: Nft;
  kind: StakeKind;
  rarity: Rarity | undefined;
}

/** Leaves out each NFT that a stake not yet loaded may be for, given the highest staked ids. */
export function surelyUnstaked(nfts: readonly Nft[], highestIds: readonly string[]): Nft[] {
  const lowest = highestIds.at(-1);
  if (lowest === undefined) return [];
  return nfts.filter(({ id }) => BigInt(id) > BigInt(lowest) && !highestIds.includes(id));
}

export function unstakedNfts(nfts: readonly Nft[], stakes: readonly ActiveStake[]): UnstakedNft[] {
  const staked = new Set(stakes.map(({ nftId }) => nftId));
  const unstaked: UnstakedNft[] = [];
  for (const nft of nfts) {
    const { kind, rarity } = nft.role;
    if ((kind === 'parent' || kind === 'land') && !staked.has(nft.id)) {
      unstaked.push({ nft, kind, rarity });
    }
  }
  return unstaked;
}

/** Oldest first, so that the list of stakes ends up in the wallet's order. */
export function toNewStakes(unstaked: readonly UnstakedNft[], now: number): ActiveStake[] {
  return unstaked
    .flatMap(({ nft, kind, rarity }) =>
      rarity ? [unconfirmedStake(nft.id, { kind, rarity }, now)] : [],
    )
    .toReversed();
}
