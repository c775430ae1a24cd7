import { useMemo, useState } from 'react';

export interface Selection<Item> {
  /** The chosen items that are still in the list, whether or not a filter hides them. */
  chosen: readonly Item[];
  has: (item: Item) => boolean;
  /** Several go in or out together, as the first of them does. */
  toggle: (items: readonly Item[]) => void;
  clear: () => void;
}

export function useSelection<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string | undefined,
  /** An item that has left the list may yet come back, as when a batch fails. */
  isUnsettled: boolean,
): Selection<Item> {
  const [keys, setKeys] = useState<ReadonlySet<string | undefined>>(new Set());
  const chosen = useMemo(
    () => (keys.size === 0 ? [] : items.filter((item) => keys.has(keyOf(item)))),
    [items, keys, keyOf],
  );
  if (chosen.length < keys.size && !isUnsettled) setKeys(new Set(chosen.map(keyOf)));
  return {
    chosen,
    has: (item) => keys.has(keyOf(item)),
    toggle: (toggled) => {
      const next = new Set(keys);
      const wasIn = toggled[0] && keys.has(keyOf(toggled[0]));
      for (const item of toggled) next[wasIn ? 'delete' : 'add'](keyOf(item));
      setKeys(next);
    },
    clear: () => setKeys(new Set()),
  };
}
