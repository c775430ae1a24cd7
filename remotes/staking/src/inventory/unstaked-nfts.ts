import { stackByTemplate } from '@bananas/clients/inventory/stack-by-template';
import type { Nft } from '@bananas/clients/nft-index/nft';
import type { Rarity } from '@bananas/domain/nfts/rarity';
import type { StakeKind } from '@bananas/domain/nfts/templates';
import { unconfirmedStake, type ActiveStake } from '../stakes/active-stake';
import type { Overview } from '../stakes/stake-list';

/** A parent or Land that is not staked. Without a known rarity it cannot be staked. */
export interface UnstakedNft {
  nft: Nft;
  kind: StakeKind;
  rarity: Rarity | undefined;
}

export function isHigher(id: string, other: string): boolean {
  return id.length === other.length ? id > other : id.length > other.length;
}

/** The NFTs known to be unstaked while only the highest, lowest and middle staked ids have loaded. */
export function surelyUnstaked(
  nfts: readonly Nft[],
  { highestNftIds, lowestNftIds, middle }: Omit<Overview, 'sums'>,
): Nft[] {
  const [above, below] = [highestNftIds.at(-1), lowestNftIds.at(-1)];
  const middleEnd = middle?.nft_ids.at(-1);
  const isKnown = (id: string): boolean =>
    (above !== undefined && isHigher(id, above)) ||
    (below !== undefined && isHigher(below, id)) ||
    (middleEnd !== undefined && isHigher(id, middleEnd) && isHigher(middle?.below ?? '', id));
  const staked = new Set([...highestNftIds, ...lowestNftIds, ...(middle?.nft_ids ?? [])]);
  return nfts.filter(({ id }) => isKnown(id) && !staked.has(id));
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

/** What one card stands for. */
export type Stack = [UnstakedNft, ...UnstakedNft[]];

/** One stack for each template, or else one for each NFT. */
export function toStacks(unstaked: readonly UnstakedNft[], byTemplate: boolean): Stack[] {
  return byTemplate ? stackByTemplate(unstaked, ({ nft }) => nft) : unstaked.map((each) => [each]);
}

/** Each NFT's staked time so far, in seconds. One that is missing is not known yet. */
export type Ages = ReadonlyMap<string, number>;

/** Oldest first, so that the list of stakes ends up in the wallet's order. */
export function toNewStakes(
  unstaked: readonly UnstakedNft[],
  ages: Ages,
  now: number,
): ActiveStake[] {
  return unstaked
    .flatMap(({ nft, kind, rarity }) =>
      rarity ? [unconfirmedStake(nft.id, { kind, rarity }, now, ages.get(nft.id))] : [],
    )
    .toReversed();
}
