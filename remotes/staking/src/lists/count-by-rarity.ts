import type { Rarity } from '@bananas/domain/nfts/rarity';
import type { RarityFilter } from '@bananas/ui/nfts/rarity-tabs';

export function countByRarity(
  items: readonly { rarity: Rarity | undefined }[],
): Partial<Record<RarityFilter, number>> {
  const counts: Partial<Record<RarityFilter, number>> = { all: items.length };
  for (const { rarity } of items) {
    if (rarity) counts[rarity] = (counts[rarity] ?? 0) + 1;
  }
  return counts;
}
