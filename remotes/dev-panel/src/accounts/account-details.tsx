import { formatCount } from '@bananas/domain/text/format-count';
import { formatAmount } from '@bananas/domain/money/amount';
import { Link } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { Columns, Row } from '@bananas/ui/layout/layout';
import { type Column, RecordTable } from '@bananas/ui/lists/record-table';
import { Stat } from '@bananas/ui/layout/stat';
import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Loaded } from '../api/loaded';
import { HISTORY_COLUMNS, ORDER_COLUMNS } from './account-columns';
import { useAccount } from './use-account';

interface RecordsProps<Item> {
  title: string;
  columns: Column<Item>[];
  query: UseInfiniteQueryResult<Item[]>;
}

function Records<Item>({ title, columns, query }: RecordsProps<Item>): ReactNode {
  const what = title.toLowerCase();
  return (
    <>
      <h4>{title}</h4>
      <Loaded what={what} query={query}>
        {(items) =>
          items.length === 0 ? (
            <p>No {what}.</p>
          ) : (
            <RecordTable label={title} columns={columns} items={items} getKey={(_, row) => row} />
          )
        }
      </Loaded>
      {query.hasNextPage && (
        <Row>
          <Button
            variant="secondary"
            size="small"
            busy={query.isFetchingNextPage}
            onClick={() => void query.fetchNextPage()}
          >
            Older {what}
          </Button>
        </Row>
      )}
    </>
  );
}

export function AccountDetails({ account }: { account: string }): ReactNode {
  const { summary, history, orders } = useAccount(account);
  const scan = <Link to={`/scanner?wallet=${account}&inactive=1`}>See them in the scanner</Link>;
  return (
    <>
      <Loaded what={account} query={summary}>
        {({ balance_units, active_stakes }) => (
          <Columns min={130} gap={3}>
            <Stat label="Account">{account}</Stat>
            <Stat label="Off-chain balance">{formatAmount(balance_units)}</Stat>
            <Stat label="Active stakes" hint={scan}>
              {formatCount(active_stakes)}
            </Stat>
          </Columns>
        )}
      </Loaded>
      <Records title="Claims and withdrawals" columns={HISTORY_COLUMNS} query={history} />
      <Records title="Orders" columns={ORDER_COLUMNS} query={orders} />
    </>
  );
}
