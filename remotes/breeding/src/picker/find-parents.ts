import type { Nft } from '@bananas/clients/nft-index/nft';
import { RARITIES, type Rarity } from '@bananas/domain/nfts/rarity';
import { searchNfts, toSearchText } from '@bananas/domain/nfts/search-nfts';
import type { NftQuery } from '@bananas/ui/nfts/nft-filters';
import type { RarityFilter } from '@bananas/ui/nfts/rarity-tabs';

export interface Parent extends Pick<Nft, 'id' | 'name' | 'mint' | 'media'> {
  rarity: Rarity;
  /** Made once, so that each keystroke only scans. */
  searchText: string;
}

export const SORTS = {
  newest: 'Newest',
  oldest: 'Oldest',
  rarest: 'Rarity High→Low',
  commonest: 'Rarity Low→High',
};
export type ParentQuery = NftQuery<keyof typeof SORTS>;

/** The parents under each tab, newest first. */
export type ParentGroups = Record<RarityFilter, Parent[]>;

export function groupParents(nfts: readonly Nft[]): ParentGroups {
  const groups: ParentGroups = {
    all: [],
    common: [],
    uncommon: [],
    rare: [],
    epic: [],
    legendary: [],
    mythic: [],
  };
  for (const { id, name, mint, media, role } of nfts) {
    if (role.kind !== 'parent' || !role.rarity) continue;
    const parent = {
      id,
      name,
      mint,
      media,
      rarity: role.rarity,
      searchText: toSearchText({ id, name, mint, rarity: role.rarity }),
    };
    groups.all.push(parent);
    groups[parent.rarity].push(parent);
  }
  return groups;
}

function inOrder(groups: ParentGroups, { rarity, sort }: ParentQuery): readonly Parent[] {
  if (sort === 'oldest') return groups[rarity].toReversed();
  if (sort === 'newest' || rarity !== 'all') return groups[rarity];
  const order: readonly Rarity[] = sort === 'rarest' ? RARITIES.toReversed() : RARITIES;
  return order.reduce<Parent[]>((parents, each) => parents.concat(groups[each]), []);
}

/** The groups are already in order, so this never sorts. */
export function findParents(groups: ParentGroups, query: ParentQuery): readonly Parent[] {
  return searchNfts(inOrder(groups, query), query.search, ({ searchText }) => searchText);
}

/** Choosing a chosen parent drops it, and a third choice drops the oldest. */
export function toggleParent(chosen: readonly string[], id: string): string[] {
  return chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id].slice(-2);
}
