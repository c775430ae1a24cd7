import { Card } from '@bananas/ui/card';
import { Columns } from '@bananas/ui/layout';
import { RarityTabs, type RarityFilter } from '@bananas/ui/rarity-tabs';
import { useMemo, useState, type ReactNode } from 'react';
import { HistoryCard } from '../history/history-card';
import { surelyUnstaked, unstakedNfts } from '../inventory/unstaked-nfts';
import { useInventory, type Holdings } from '../inventory/use-inventory';
import { WalletNfts } from '../inventory/wallet-nfts';
import { BatchStatus } from '../moves/batch-status';
import { useMoves } from '../moves/use-moves';
import { ActiveStakes } from '../stakes/active-stakes';
import type { StakeList } from '../stakes/stake-list';
import { useStakes, type Stakes } from '../stakes/use-stakes';
import { useTotals } from '../stakes/use-totals';
import { EmissionTable } from './emission-table';
import { useFailureToast } from './load';
import { LoadStatus } from './load-status';
import { countByRarity, useSettledFilter } from './rarity-filter';
import { SummaryBar } from './summary-bar';

export function Dashboard({ account }: { account: string }): ReactNode {
  const inventory = useInventory(account);
  const stakes = useStakes(account);
  useFailureToast(inventory);
  useFailureToast(stakes);

  if (stakes.list) {
    return <Loaded account={account} list={stakes.list} stakes={stakes} inventory={inventory} />;
  }
  return (
    <Card>
      <LoadStatus {...stakes} loaded={0} things="stakes" />
    </Card>
  );
}

interface LoadedProps {
  account: string;
  list: StakeList;
  stakes: Stakes;
  inventory: Holdings;
}

function Loaded({ account, list, stakes, inventory }: LoadedProps): ReactNode {
  const [tab, setTab] = useState<RarityFilter>('all');
  const filter = useSettledFilter(tab);
  const totals = useTotals(list);
  const { makeMove, batch, dismissBatch } = useMoves(account, list.clock);

  const { nfts } = inventory;
  const { highestNftIds } = list;
  const unstaked = useMemo(
    () => unstakedNfts(highestNftIds ? surelyUnstaked(nfts, highestNftIds) : nfts, list.stakes),
    [nfts, highestNftIds, list.stakes],
  );
  const counts = useMemo(
    () => countByRarity([...unstaked, ...list.stakes]),
    [unstaked, list.stakes],
  );
  const shared = { list, batching: stakes.batching, onMove: makeMove };

  return (
    <>
      <SummaryBar {...shared} account={account} totals={totals} />
      <RarityTabs value={tab} onChange={setTab} counts={counts} label="Filter staking by rarity" />
      {batch && <BatchStatus {...batch} onDismiss={dismissBatch} />}
      <Columns min={440}>
        <WalletNfts
          {...shared}
          filter={filter}
          unstaked={unstaked}
          load={stakes.whole ? inventory : stakes}
        />
        <ActiveStakes {...shared} filter={filter} totals={totals} nfts={nfts} load={stakes} />
      </Columns>
      <HistoryCard account={account} />
      <EmissionTable power={list.power} />
    </>
  );
}
