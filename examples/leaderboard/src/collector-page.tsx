import { formatAmount } from 'bananas/domain/money/amount';
import { formatCount } from 'bananas/domain/text/format-count';
import { readTypedAccount } from 'bananas/domain/text/typed-account';
import { Link, useParams } from 'bananas/host';
import { Card } from 'bananas/ui/layout/card';
import { Columns } from 'bananas/ui/layout/layout';
import { Section } from 'bananas/ui/layout/section';
import { Stat } from 'bananas/ui/layout/stat';
import { ErrorState, LoadingState } from 'bananas/ui/feedback/states';
import { lazy, Suspense, type ReactNode } from 'react';
import { useCollector } from './use-collector';

const RarityChart = lazy(() => import('./rarity-chart'));

function Figures({ account }: { account: string }): ReactNode {
  const { data, error, refetch } = useCollector(account);
  if (error) return <ErrorState title={error.message} onRetry={() => void refetch()} />;
  if (!data) return <LoadingState>Loading {account}…</LoadingState>;
  return (
    <>
      <Columns min={160}>
        <Stat label="BANANAS in the wallet">{formatAmount(data.balance, 2)}</Stat>
        <Stat label="NFTs staked">{formatCount(data.staked.length)}</Stat>
      </Columns>
      {data.staked.length > 0 && (
        <Suspense fallback={<LoadingState>Loading the chart…</LoadingState>}>
          <RarityChart rarities={data.staked} />
        </Suspense>
      )}
    </>
  );
}

export function CollectorPage(): ReactNode {
  const { account, problem } = readTypedAccount(useParams().account ?? '');
  return (
    <Section title={account ?? 'Collector'} level={1} tone="sky">
      <Card>
        {account === undefined ? <ErrorState title={problem} /> : <Figures account={account} />}
        <Link to="/leaderboard">Back to the leaderboard</Link>
      </Card>
    </Section>
  );
}
