import { formatCount } from 'bananas/domain/text/format-count';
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
  if (data.length === 0) return <EmptyState title="Nobody holds an NFT yet" />;
  return (
    <Table label="Top collectors">
      <thead>
        <tr>
          <th>Rank</th>
          <th>Collector</th>
          <th data-numeric>NFTs</th>
        </tr>
      </thead>
      <tbody>
        {data.map(({ rank, account, assets }) => (
          <tr key={account}>
            <td>{rank}</td>
            <td>
              <Link to={`/leaderboard/${account}`}>{account}</Link>
              {account === connected && ' (you)'}
            </td>
            <td data-numeric>{formatCount(assets)}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

export function LeaderboardPage(): ReactNode {
  return (
    <Section title="Leaderboard" lead="Who holds the most of the collection." level={1} tone="sky">
      <Card>
        <Ranking />
      </Card>
    </Section>
  );
}
