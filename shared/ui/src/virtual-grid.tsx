import { useVirtualizer } from '@tanstack/react-virtual';
import {
  type ReactNode,
  type Ref,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { useGridKeys } from './use-grid-keys';
import styles from './virtual-grid.module.css';

const GAP = 12;
const PADDING = 8;

export interface VirtualGridHandle {
  scrollToIndex: (index: number) => void;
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
  maxHeight?: number;
  ref?: Ref<VirtualGridHandle>;
}

/** A scrolling list or grid that keeps only the rows in view in the document. */
export function VirtualGrid<Item>({
  label,
  items,
  getKey,
  renderItem,
  rowHeight,
  minColumnWidth = Infinity,
  maxHeight = 620,
  ref,
}: VirtualGridProps<Item>): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const exit = useRef<HTMLParagraphElement>(null);
  const [columns, setColumns] = useState(1);

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return undefined;
    const fit = (): void =>
      setColumns(
        Math.max(1, Math.floor((element.clientWidth - 2 * PADDING + GAP) / (minColumnWidth + GAP))),
      );
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    fit();
    return () => observer.disconnect();
  }, [minColumnWidth]);

  // oxlint-disable-next-line react/incompatible-library -- it concerns the React Compiler, which is not in use
  const virtualizer = useVirtualizer({
    count: Math.ceil(items.length / columns),
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    measureElement: (cell: HTMLElement) => cell.offsetHeight || rowHeight,
    // The box grows with its rows, so it is its limit that says how many to render.
    initialRect: { width: 0, height: maxHeight },
    observeElementRect: (_, report) => report({ width: 0, height: maxHeight }),
    gap: GAP,
    paddingStart: PADDING,
    paddingEnd: PADDING,
    overscan: 1,
    useFlushSync: false,
  });
  const scrollToIndex = (index: number): void =>
    virtualizer.scrollToIndex(Math.floor(index / columns));
  useImperativeHandle(ref, () => ({ scrollToIndex }));
  useGridKeys({ scroller, exit, columns, count: items.length, scrollToIndex });

  const rows = virtualizer.getVirtualItems();
  const height = virtualizer.getTotalSize();
  const first = (rows[0]?.index ?? 0) * columns;
  return (
    <div className={styles.frame}>
      <div
        ref={scroller}
        className={styles.scroller}
        style={{ maxHeight }}
        data-overflowing={height > maxHeight}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
        tabIndex={0}
      >
        <ul
          aria-label={label}
          className={styles.grid}
          style={{
            gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))`,
            gap: GAP,
            height,
            padding: `${rows[0]?.start ?? 0}px ${PADDING}px 0`,
          }}
        >
          {items.slice(first, first + rows.length * columns).map((item, offset) => (
            <li
              key={getKey(item)}
              ref={offset % columns === 0 ? virtualizer.measureElement : undefined}
              data-index={Math.floor((first + offset) / columns)}
              aria-posinset={first + offset + 1}
              aria-setsize={items.length}
              tabIndex={-1}
            >
              {renderItem(item, first + offset)}
            </li>
          ))}
        </ul>
      </div>
      <p ref={exit} className={styles.keys} tabIndex={-1}>
        Arrow keys move through the list. Escape leaves it.
      </p>
    </div>
  );
}
