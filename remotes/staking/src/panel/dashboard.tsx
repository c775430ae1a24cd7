import { formatCount } from '@bananas/domain/text/format-count';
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
import { SORTS } from '../lists/list-query';
import { countSoFar, useFailureToast } from '../lists/load-state';
import { LoadStatus } from '../lists/load-status';
import { useSelection } from '../lists/use-selection';
import { useSettled } from '../lists/use-settled';
import type { ActiveStake } from '../stakes/active-stake';
import { ActiveStakes } from '../stakes/active-stakes';
import type { StakeList } from '../stakes/stake-list';
import { useHeldStakes } from './use-held-stakes';
import type { Stakes } from '../stakes/use-stakes';
import { useTotals } from '../stakes/use-totals';
import styles from './dashboard.module.css';
import { EmissionTable } from './emission-table';
import { type ListName, ListSwitch } from './list-switch';
import { SelectionDock } from './selection-dock';
import { SummaryBar } from './summary-bar';
import { useView } from './use-view';

const FILTER_LABELS = {
  tabs: 'Filter staking by rarity',
  search: 'Find by name, rarity or #',
  placeholder: 'Name, rarity or #',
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

export function Dashboard(props: DashboardProps): ReactNode {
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
  const { account, stakes, inventory, preview } = props;
  const { list, looksOf } = useHeldStakes(account, props.list, inventory);
  const view = useView();
  const query = useSettled(view.query);
  const totals = useTotals(list);
  const { startAction, batch, dismissBatch } = useActions(account, list.clock);
  const { unstaked, agesLoad } = useUnstaked(account, inventory, list);
  const chosenNfts = useSelection(unstaked, nftIdOf, stakes.batching);
  const chosenStakes = useSelection(list.stakes, stakeIdOf, stakes.batching);
  const walletLoad = stakes.whole ? inventory : stakes;

  // Chosen once, so that staking the last NFT does not change the list under the collector's finger.
  const [fullList, setFullList] = useState<ListName>();
  if (!fullList && (unstaked.length > 0 || walletLoad.whole)) {
    setFullList(unstaked.length === 0 && list.stakes.length > 0 ? 'staked' : 'wallet');
  }
  const openList = view.list ?? fullList ?? 'wallet';
  const showsBoth = useIsWide() || preview;
  const counts = useMemo(
    () => countByRarity(openList === 'wallet' ? unstaked : list.stakes),
    [openList, unstaked, list.stakes],
  );
  const acting = { batching: stakes.batching, onAction: startAction };
  const seeAll = (name: ListName): string | undefined =>
    preview ? view.addressOf(name) : undefined;

  return (
    <>
      <SummaryBar {...acting} list={list} account={account} totals={totals} />
      <Stack gap={showsBoth ? 3 : 2}>
        <ListSwitch
          labels={{
            wallet: `In wallet (${countSoFar(unstaked.length, walletLoad)})`,
            staked: `Staked (${formatCount(list.stakes.length + list.missing)})`,
          }}
          value={openList}
          onChange={view.setList}
          showsBoth={showsBoth}
        />
        <NftFilters
          labels={FILTER_LABELS}
          sorts={SORTS}
          counts={counts}
          query={view.query}
          onChange={view.setQuery}
        />
        {batch && <BatchStatus {...batch} stakes={list.stakes} onDismiss={dismissBatch} />}
        <Columns
          min={440}
          className={preview || walletLoad.whole || walletLoad.failure ? undefined : styles.filling}
        >
          {(showsBoth || openList === 'wallet') && (
            <WalletNfts
              {...acting}
              {...{ list, query, unstaked, agesLoad }}
              seeAll={seeAll('wallet')}
              isCard={showsBoth}
              isStacked={view.isStacked}
              onStacked={view.setStacked}
              selection={chosenNfts}
              load={walletLoad}
            />
          )}
          {(showsBoth || openList === 'staked') && (
            <ActiveStakes
              {...acting}
              {...{ list, query, totals, looksOf }}
              seeAll={seeAll('staked')}
              isCard={showsBoth}
              selection={chosenStakes}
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
      <EmissionTable power={list.powerNow} />
    </>
  );
}
