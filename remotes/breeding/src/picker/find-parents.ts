import type { Nft } from '@bananas/clients/nft-index/nft';
import { RARITIES, type Rarity } from '@bananas/domain/rarity';
import type { RarityFilter } from '@bananas/ui/rarity-tabs';

export interface Parent extends Pick<Nft, 'id' | 'name' | 'media'> {
  rarity: Rarity;
  /** In lower case, made once so that each keystroke only scans. */
  searchText: string;
}

export const SORTS = {
  newest: 'Newest',
  oldest: 'Oldest',
  rarest: 'Rarity High→Low',
  commonest: 'Rarity Low→High',
};
export type Sort = keyof typeof SORTS;

export interface ParentQuery {
  rarity: RarityFilter;
  search: string;
  sort: Sort;
}

/** The parents under each tab, newest first. */
export type ParentShelves = Record<RarityFilter, Parent[]>;

export function shelveParents(nfts: readonly Nft[]): ParentShelves {
  const shelves: ParentShelves = {
    all: [],
    common: [],
    uncommon: [],
    rare: [],
    epic: [],
    legendary: [],
    mythic: [],
  };
  for (const { id, name, media, role } of nfts) {
    if (role.kind !== 'parent' || !role.rarity) continue;
    const parent = {
      id,
      name,
      media,
      rarity: role.rarity,
      searchText: `${name.toLowerCase()}\n${id}`,
    };
    shelves.all.push(parent);
    shelves[parent.rarity].push(parent);
  }
  return shelves;
}

function inOrder(shelves: ParentShelves, { rarity, sort }: ParentQuery): readonly Parent[] {
  if (sort === 'oldest') return shelves[rarity].toReversed();
  if (sort === 'newest' || rarity !== 'all') return shelves[rarity];
  const order: readonly Rarity[] = sort === 'rarest' ? RARITIES.toReversed() : RARITIES;
  return order.reduce<Parent[]>((parents, each) => parents.concat(shelves[each]), []);
}

/** The shelves are already in order, so nothing here compares two parents. */
export function findParents(shelves: ParentShelves, query: ParentQuery): readonly Parent[] {
  const parents = inOrder(shelves, query);
  const wanted = query.search.trim().toLowerCase().replace(/^#\s*/, '');
  return wanted ? parents.filter(({ searchText }) => searchText.includes(wanted)) : parents;
}

/** Choosing a chosen parent drops it, and a third choice drops the oldest. */
export function toggleParent(chosen: readonly string[], id: string): string[] {
  return chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id].slice(-2);
}
