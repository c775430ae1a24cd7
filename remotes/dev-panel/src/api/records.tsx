import { Button } from '@bananas/ui/controls/button';
import { Row } from '@bananas/ui/layout/layout';
import { type Column, RecordTable } from '@bananas/ui/lists/record-table';
import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Loaded } from './loaded';

export function Older({ what, query }: { what: string; query: UseInfiniteQueryResult }): ReactNode {
  if (!query.hasNextPage) return null;
  return (
    <Button
      variant="secondary"
      size="small"
      busy={query.isFetchingNextPage}
      onClick={() => void query.fetchNextPage()}
    >
      Older {what}
    </Button>
  );
}

interface RecordsProps<Item> {
  title: string;
  columns: Column<Item>[];
  query: UseInfiniteQueryResult<Item[]>;
  scroll?: boolean;
}

export function Records<Item>({ title, query, ...table }: RecordsProps<Item>): ReactNode {
  const what = title.toLowerCase();
  return (
    <>
      <Loaded what={what} query={query}>
        {(items) =>
          items.length === 0 ? (
            <p>No {what}.</p>
          ) : (
            <RecordTable label={title} items={items} getKey={(_, row) => row} {...table} />
          )
        }
      </Loaded>
      {query.hasNextPage && (
        <Row>
          <Older what={what} query={query} />
        </Row>
      )}
    </>
  );
}
