import { useWindowVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useRef } from 'react';
import { useGridKeys } from './use-grid-keys';
import { GAP, useGridPlace } from './use-grid-place';
import styles from './virtual-grid.module.css';

/** A list this short is drawn whole, so that the browser's own search finds all of it. */
const MOST_ROWS_DRAWN_WHOLE = 12;

export interface FirstRows {
  /** So many items, and the rest of the last one's row. */
  count: number;
  /** Stands under the list when rows are left out, such as a link to the page that has them all. */
  more: ReactNode;
}

interface VirtualGridProps<Item> {
  label: string;
  items: readonly Item[];
  getKey: (item: Item) => string;
  renderItem: (item: Item, index: number) => ReactNode;
  /** A first guess in pixels; rows are then measured. */
  rowHeight: number;
  /** Without it there is one column: a list. */
  minColumnWidth?: number;
  /** Shows only the start of the list. */
  firstRows?: FirstRows | undefined;
}

/** A list or grid that scrolls with the page, and keeps only the rows in view in the document. */
export function VirtualGrid<Item>({
  label,
  items,
  getKey,
  renderItem,
  rowHeight,
  minColumnWidth = Infinity,
  firstRows,
}: VirtualGridProps<Item>): ReactNode {
  const grid = useRef<HTMLUListElement>(null);
  const exit = useRef<HTMLDivElement>(null);
  const firstRowHeight = useRef(rowHeight);
  const { columns, top } = useGridPlace(grid, minColumnWidth);
  const count = Math.min(
    items.length,
    Math.ceil((firstRows?.count ?? Infinity) / columns) * columns,
  );
  const rowCount = Math.ceil(count / columns);
  const isLong = rowCount > MOST_ROWS_DRAWN_WHOLE;

  // oxlint-disable-next-line react/incompatible-library -- it concerns the React Compiler, which is not in use
  const virtualizer = useWindowVirtualizer({
    enabled: isLong,
    count: rowCount,
    scrollMargin: top,
    estimateSize: () => firstRowHeight.current,
    measureElement: (cell: HTMLElement) => {
      const height = cell.offsetHeight || rowHeight;
      if (cell.dataset.index === '0') firstRowHeight.current = height;
      return height;
    },
    gap: GAP,
    overscan: 2,
    useFlushSync: false,
  });
  // Scrolling the window to make up for a measured row would move a list beside this one.
  // oxlint-disable-next-line react/immutability -- the library takes this as a property only
  virtualizer.shouldAdjustScrollPositionOnItemSizeChange = () => false;

  const scrollToIndex = (index: number): void => {
    if (isLong) virtualizer.scrollToIndex(Math.floor(index / columns), { align: 'center' });
  };
  useGridKeys({ grid, exit, columns, count, scrollToIndex });

  const rows = virtualizer.getVirtualItems();
  const first = (rows[0]?.index ?? 0) * columns;
  const drawn = items.slice(first, isLong ? first + rows.length * columns : count);
  const spacing = { height: virtualizer.getTotalSize(), paddingTop: (rows[0]?.start ?? top) - top };
  return (
    <div className={styles.frame}>
      <p className={styles.keys}>Arrow keys move through the list. Escape leaves it.</p>
      <ul
        ref={grid}
        aria-label={label}
        className={styles.grid}
        style={{
          gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))`,
          gap: GAP,
          ...(isLong && spacing),
        }}
      >
        {drawn.map((item, offset) => (
          <li
            key={getKey(item)}
            ref={isLong && offset % columns === 0 ? virtualizer.measureElement : undefined}
            data-index={Math.floor((first + offset) / columns)}
            aria-posinset={first + offset + 1}
            aria-setsize={items.length}
            tabIndex={-1}
          >
            {renderItem(item, first + offset)}
          </li>
        ))}
      </ul>
      <div ref={exit} className={styles.exit} tabIndex={-1}>
        {count < items.length && firstRows?.more}
      </div>
    </div>
  );
}
