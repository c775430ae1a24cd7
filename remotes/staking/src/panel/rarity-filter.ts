import type { Rarity } from '@bananas/domain/rarity';
import type { RarityFilter } from '@bananas/ui/rarity-tabs';
import { useEffect, useMemo, useState } from 'react';

const DEBOUNCE_MS = 150;

type Rated = { rarity: Rarity | undefined };

/** The tab answers at once; the lists follow when the choice has settled. */
export function useSettledFilter(tab: RarityFilter): RarityFilter {
  const [filter, setFilter] = useState(tab);
  useEffect(() => {
    const timer = setTimeout(() => setFilter(tab), DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [tab]);
  return filter;
}

export function useFiltered<Item extends Rated>(
  items: readonly Item[],
  filter: RarityFilter,
): readonly Item[] {
  return useMemo(
    () => (filter === 'all' ? items : items.filter(({ rarity }) => rarity === filter)),
    [items, filter],
  );
}

export function countByRarity(items: readonly Rated[]): Partial<Record<RarityFilter, number>> {
  const counts: Partial<Record<RarityFilter, number>> = { all: items.length };
  for (const { rarity } of items) {
    if (rarity) counts[rarity] = (counts[rarity] ?? 0) + 1;
  }
  return counts;
}
