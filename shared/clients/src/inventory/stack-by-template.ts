import type { Nft } from '../nft-index/nft';

/** One stack for each template, where its first NFT stood. An NFT with no template stands alone. */
export function stackByTemplate<Item>(
  items: readonly Item[],
  nftOf: (item: Item) => Nft,
): [Item, ...Item[]][] {
  const stacks = new Map<number | string, [Item, ...Item[]]>();
  for (const item of items) {
    const { templateId, id } = nftOf(item);
    const key = templateId ?? id;
    if (!stacks.get(key)?.push(item)) stacks.set(key, [item]);
  }
  return [...stacks.values()];
}
