import { formatAmount } from 'bananas/domain/money/amount';
import { Link, useWallet } from 'bananas/host';
import { Card } from 'bananas/ui/layout/card';
import { Section } from 'bananas/ui/layout/section';
import { EmptyState, ErrorState, LoadingState } from 'bananas/ui/feedback/states';
import { Table } from 'bananas/ui/lists/table';
import type { ReactNode } from 'react';
import { useTopCollectors } from './use-top-collectors';

function Ranking(): ReactNode {
  const { account: connected } = useWallet();
  const { data, error, refetch } = useTopCollectors();
  if (error) return <ErrorState title={error.message} onRetry={() => void refetch()} />;
  if (!data) return <LoadingState>Loading the leaderboard…</LoadingState>;
  if (data.length === 0) return <EmptyState title="Nobody has staked yet" />;
  return (
    <Table label="Top collectors">
      <thead>
        <tr>
          <th>Rank</th>
          <th>Collector</th>
          <th data-numeric>BANANAS a day</th>
        </tr>
      </thead>
      <tbody>
        {data.map(({ rank, account, perDay }) => (
          <tr key={account}>
            <td>{rank}</td>
            <td>
              <Link to={`/leaderboard/${account}`}>{account}</Link>
              {account === connected && ' (you)'}
            </td>
            <td data-numeric>{formatAmount(perDay)}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

export function LeaderboardPage(): ReactNode {
  return (
    <Section title="Leaderboard" lead="Whose stakes earn the most." level={1} tone="sky">
      <Card>
        <Ranking />
      </Card>
    </Section>
  );
}
