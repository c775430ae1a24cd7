import { RARITIES, type Rarity } from '@bananas/domain/nfts/rarity';
import { type NftCaption, searchNfts, toSearchText } from '@bananas/domain/nfts/search-nfts';
import type { NftQuery } from '@bananas/ui/nfts/nft-filters';

export const SORTS = {
  newest: 'Newest',
  oldest: 'Oldest',
  rarest: 'Rarest',
  commonest: 'Commonest',
  rate: 'Highest rate',
  mint: 'Lowest mint',
};
export type ListQuery = NftQuery<keyof typeof SORTS>;

/** How to read the items of a list. Each is called only when a search or a sort needs it. */
export interface Reader<Item> {
  caption: (item: Item) => NftCaption;
  perDay: (item: Item) => bigint;
}

function sortBy<Item>(items: readonly Item[], keyOf: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, key: keyOf(item) }))
    .toSorted((a, b) => a.key - b.key)
    .map(({ item }) => item);
}

/** `items` come newest first, and stay so where a sort ties. */
export function applyQuery<Item extends { rarity: Rarity | undefined }>(
  items: readonly Item[],
  { rarity, search, sort }: ListQuery,
  { caption, perDay }: Reader<Item>,
): readonly Item[] {
  const ofRarity = rarity === 'all' ? items : items.filter((item) => item.rarity === rarity);
  const found = searchNfts(ofRarity, search, (item) => toSearchText(caption(item)));
  if (sort === 'newest') return found;
  if (sort === 'oldest') return found.toReversed();

  const rank = (item: Item): number => (item.rarity ? RARITIES.indexOf(item.rarity) : -1);
  const keys: Record<typeof sort, (item: Item) => number> = {
    rarest: (item) => -rank(item),
    commonest: rank,
    rate: (item) => -Number(perDay(item)),
    mint: (item) => caption(item).mint ?? Number.MAX_SAFE_INTEGER,
  };
  return sortBy(found, keys[sort]);
}
