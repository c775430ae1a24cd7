import { formatCount } from '@bananas/domain/text/format-count';
import { useSearchParams } from '@bananas/host';
import { Card } from '@bananas/ui/layout/card';
import { Columns, Stack } from '@bananas/ui/layout/layout';
import { useIsWide } from '@bananas/ui/layout/use-is-wide';
import { NftFilters } from '@bananas/ui/nfts/nft-filters';
import { useMemo, useState, type ReactNode } from 'react';
import { BatchStatus } from '../actions/batch-status';
import { useActions } from '../actions/use-actions';
import { HistoryCard } from '../history/history-card';
import type { UnstakedNft } from '../inventory/unstaked-nfts';
import type { Holdings } from '../inventory/use-inventory';
import { useUnstaked } from '../inventory/use-unstaked';
import { WalletNfts } from '../inventory/wallet-nfts';
import { countByRarity } from '../lists/count-by-rarity';
import { EVERYTHING, SORTS } from '../lists/list-query';
import { countSoFar, useFailureToast } from '../lists/load-state';
import { LoadStatus } from '../lists/load-status';
import { useSelection } from '../lists/use-selection';
import { useSettled } from '../lists/use-settled';
import type { ActiveStake } from '../stakes/active-stake';
import { ActiveStakes } from '../stakes/active-stakes';
import type { StakeList } from '../stakes/stake-list';
import type { Stakes } from '../stakes/use-stakes';
import { useTotals } from '../stakes/use-totals';
import { EmissionTable } from './emission-table';
import { type ListName, ListSwitch } from './list-switch';
import { SelectionDock } from './selection-dock';
import { SummaryBar } from './summary-bar';

const FILTER_LABELS = {
  tabs: 'Filter staking by rarity',
  search: 'Find by name, rarity or #',
  sort: 'Order by',
};

const nftIdOf = ({ nft }: UnstakedNft): string => nft.id;
const stakeIdOf = ({ id }: ActiveStake): string | undefined => id;

interface DashboardProps {
  account: string;
  stakes: Stakes;
  inventory: Holdings;
  /** Whether the lists show only their first rows. */
  preview: boolean;
}

export default function Dashboard(props: DashboardProps): ReactNode {
  const { stakes, inventory } = props;
  useFailureToast(inventory);
  useFailureToast(stakes);

  if (stakes.list) return <Loaded {...props} list={stakes.list} />;
  return (
    <Card>
      <LoadStatus {...stakes} loaded={0} things="stakes" />
    </Card>
  );
}

function Loaded(props: DashboardProps & { list: StakeList }): ReactNode {
  const { account, list, stakes, inventory, preview } = props;
  const [typed, setTyped] = useState(EVERYTHING);
  const query = useSettled(typed);
  const totals = useTotals(list);
  const { startAction, batch, dismissBatch } = useActions(account, list.clock);
  const { unstaked, agesLoad } = useUnstaked(account, inventory, list);
  const chosenNfts = useSelection(unstaked, nftIdOf);
  const chosenStakes = useSelection(list.stakes, stakeIdOf);
  const counts = useMemo(
    () => countByRarity([...unstaked, ...list.stakes]),
    [unstaked, list.stakes],
  );

  const linked = useSearchParams().get('list');
  const [openList, setOpenList] = useState<ListName>(linked === 'staked' ? 'staked' : 'wallet');
  const showsBoth = useIsWide() || preview;
  const walletLoad = stakes.whole ? inventory : stakes;
  const acting = { batching: stakes.batching, onAction: startAction };

  return (
    <>
      <SummaryBar {...acting} list={list} account={account} totals={totals} />
      <Stack gap={3}>
        {!showsBoth && (
          <ListSwitch
            labels={{
              wallet: `In wallet (${countSoFar(unstaked.length, walletLoad)})`,
              staked: `Staked (${formatCount(list.stakes.length + list.missing)})`,
            }}
            value={openList}
            onChange={setOpenList}
          />
        )}
        <NftFilters
          labels={FILTER_LABELS}
          sorts={SORTS}
          counts={counts}
          query={typed}
          onChange={setTyped}
        />
        {batch && <BatchStatus {...batch} onDismiss={dismissBatch} />}
        <Columns min={440}>
          {(showsBoth || openList === 'wallet') && (
            <WalletNfts
              {...acting}
              {...{ list, query, preview, unstaked, agesLoad }}
              selection={chosenNfts}
              load={walletLoad}
            />
          )}
          {(showsBoth || openList === 'staked') && (
            <ActiveStakes
              {...acting}
              {...{ list, query, preview, totals }}
              selection={chosenStakes}
              nfts={inventory.nfts}
              load={stakes}
            />
          )}
        </Columns>
        <SelectionDock
          {...acting}
          nfts={chosenNfts}
          stakes={chosenStakes}
          ages={agesLoad.ages}
          totals={totals}
          clock={list.clock}
        />
      </Stack>
      <HistoryCard account={account} />
      <EmissionTable power={list.power} />
    </>
  );
}
