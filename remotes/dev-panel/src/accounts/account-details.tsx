import { formatCount } from '@bananas/domain/text/format-count';
import { formatAmount } from '@bananas/domain/money/amount';
import { LedgerAnswer } from '@bananas/domain/wire/ledger';
import { OrdersAnswer } from '@bananas/domain/wire/order';
import { Link } from '@bananas/host';
import { Columns } from '@bananas/ui/layout/layout';
import { Stat } from '@bananas/ui/layout/stat';
import type { ReactNode } from 'react';
import { Loaded } from '../api/loaded';
import { Records } from '../api/records';
import { usePages } from '../api/use-pages';
import { HISTORY_COLUMNS, ORDER_COLUMNS } from './account-columns';
import { Existence } from './existence';
import { useAccount } from './use-account';

export function AccountDetails({ account }: { account: string }): ReactNode {
  const summary = useAccount(account);
  const history = usePages(
    'account',
    { view: 'ledger', account },
    LedgerAnswer,
    (page) => page.entries,
  );
  const orders = usePages(
    'account',
    { view: 'orders', account },
    OrdersAnswer,
    (page) => page.orders,
  );
  // A host that lags must not hide an account that has played.
  if (summary.data?.exists === false && !history.data?.length && !orders.data?.length) {
    return <Existence account={account} exists={false} />;
  }

  const scan = <Link to={`/scanner?wallet=${account}&inactive=1`}>See them in the scanner</Link>;
  return (
    <>
      <Loaded what={account} query={summary}>
        {({ exists, balance_units, active_stakes }) => (
          <>
            <Existence account={account} exists={exists} />
            <Columns min={130} gap={3}>
              <Stat label="Account">{account}</Stat>
              <Stat label="Off-chain balance">{formatAmount(balance_units)}</Stat>
              <Stat label="Active stakes" hint={scan}>
                {formatCount(active_stakes)}
              </Stat>
            </Columns>
          </>
        )}
      </Loaded>
      <h4>Claims and withdrawals</h4>
      <Records title="Claims and withdrawals" columns={HISTORY_COLUMNS} query={history} />
      <h4>Orders</h4>
      <Records title="Orders" columns={ORDER_COLUMNS} query={orders} />
    </>
  );
}
