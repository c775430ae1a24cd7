import { useWallet } from '@bananas/host';
import { Card } from '@bananas/ui/layout/card';
import { onDemand } from '@bananas/ui/layout/on-demand';
import { useQueryClient } from '@tanstack/react-query';
import { type ComponentType, type ReactNode, useEffect } from 'react';
import { stakeListQuery } from '../stakes/stake-list';

/** A card that only a collector needs. Its code loads while the stakes do. */
function forCollector(load: () => Promise<ComponentType>): () => ReactNode {
  const Part = onDemand(load, (waiting) => <Card>{waiting}</Card>);
  return function SlotCard(): ReactNode {
    const { account } = useWallet();
    const queries = useQueryClient();
    useEffect(() => {
      if (account) void queries.prefetchQuery(stakeListQuery(account));
    }, [queries, account]);
    return account && <Part />;
  };
}

export const BalanceCard = forCollector(async () => (await import('./cards')).BalanceCard);
export const ForecastCard = forCollector(async () => (await import('./cards')).ForecastCard);
export const EventsCard = forCollector(async () => (await import('./cards')).EventsCard);
export const TodayCard = forCollector(async () => (await import('./today-card')).TodayCard);
