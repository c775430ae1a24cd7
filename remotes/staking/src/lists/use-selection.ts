import { useMemo, useState } from 'react';

export interface Selection<Item> {
  /** The chosen items that are still in the list, whether or not a filter hides them. */
  chosen: readonly Item[];
  has: (item: Item) => boolean;
  toggle: (item: Item) => void;
  clear: () => void;
}

export function useSelection<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string | undefined,
): Selection<Item> {
  const [keys, setKeys] = useState<ReadonlySet<string | undefined>>(new Set());
  const chosen = useMemo(
    () => (keys.size === 0 ? [] : items.filter((item) => keys.has(keyOf(item)))),
    [items, keys, keyOf],
  );
  return {
    chosen,
    has: (item) => keys.has(keyOf(item)),
    toggle: (item) => {
      const next = new Set(keys);
      if (!next.delete(keyOf(item))) next.add(keyOf(item));
      setKeys(next);
    },
    clear: () => setKeys(new Set()),
  };
}
