import { type ReactNode, useRef, useState } from 'react';
import { Button } from '../controls/button';
import { classNames } from '../class-names';
import { Row, Stack } from '../layout/layout';
import styles from './record-table.module.css';
import { Table } from './table';

export interface Column<Item> {
  heading: string;
  cell: (item: Item) => ReactNode;
  numeric?: boolean;
  /** Takes a whole line of the card on a phone. */
  wide?: boolean;
}

interface RecordTableProps<Item> {
  label: string;
  columns: readonly Column<Item>[];
  items: readonly Item[];
  getKey: (item: Item, index: number) => string | number;
  /** Scrolls in its own frame once it is long. */
  scroll?: boolean;
}

/** A table whose rows turn into small cards on a phone. */
export function RecordTable<Item>({
  label,
  columns,
  items,
  getKey,
  scroll = false,
}: RecordTableProps<Item>): ReactNode {
  return (
    <div className={classNames(styles.records, scroll && styles.scroll)}>
      <Table label={label}>
        <thead>
          <tr>
            {columns.map(({ heading, numeric }) => (
              <th key={heading} data-numeric={numeric}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {items.map((item, index) => (
            <tr key={getKey(item, index)}>
              {columns.map(({ heading, cell, numeric, wide }) => (
                <td key={heading} data-heading={heading} data-numeric={numeric} data-wide={wide}>
                  {cell(item)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  );
}

/** Give it a new `key` to send it back to its first page. */
export function PagedTable<Item>({
  pageSize,
  items,
  ...table
}: RecordTableProps<Item> & { pageSize: number }): ReactNode {
  const top = useRef<HTMLDivElement>(null);
  const [wanted, setWanted] = useState(1);
  const pages = Math.max(Math.ceil(items.length / pageSize), 1);
  const page = Math.min(wanted, pages);
  const look = { variant: 'secondary', size: 'small' } as const;

  function turnTo(next: number): void {
    setWanted(next);
    const frame = top.current;
    if (frame && frame.getBoundingClientRect().top < 0) frame.scrollIntoView();
  }

  return (
    <Stack ref={top} gap={3}>
      <RecordTable {...table} items={items.slice((page - 1) * pageSize, page * pageSize)} />
      <Row className={styles.pager}>
        <Button {...look} disabled={page === 1} onClick={() => turnTo(page - 1)}>
          Prev
        </Button>
        <output>
          Page {page} / {pages}
        </output>
        <Button {...look} disabled={page === pages} onClick={() => turnTo(page + 1)}>
          Next
        </Button>
      </Row>
    </Stack>
  );
}
