import type { Nft } from '@bananas/clients/nft-index/nft';
import { Button } from '@bananas/ui/controls/button';
import { Card } from '@bananas/ui/layout/card';
import { Row } from '@bananas/ui/layout/layout';
import { EmptyState } from '@bananas/ui/feedback/states';
import { VirtualGrid } from '@bananas/ui/lists/virtual-grid';
import { Sprout } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { StartAction } from './stake-action';
import { countSoFar, type LoadState } from '../lists/load-state';
import { LoadStatus } from '../lists/load-status';
import { firstRows } from '../lists/first-rows';
import { applyQuery, type ListQuery } from '../lists/list-query';
import type { Selection } from '../lists/use-selection';
import { type ActiveStake, periodAt } from './active-stake';
import type { StakeList } from './stake-list';
import { captionOf, StakeRow } from './stake-row';
import styles from './stake-row.module.css';
import { among, rateTable, type Totals } from './totals';

interface ActiveStakesProps {
  list: StakeList;
  totals: Totals;
  load: LoadState;
  nfts: readonly Nft[];
  query: ListQuery;
  selection: Selection<ActiveStake>;
  /** Whether to show only the first rows. */
  preview: boolean;
  batching: boolean;
  onAction: StartAction;
}

function whyEmpty({ rarity, search }: ListQuery): string {
  if (search.trim()) return 'No stakes match';
  return rarity === 'all' ? 'Nothing staked yet' : `No ${rarity} stakes`;
}

export function ActiveStakes(props: ActiveStakesProps): ReactNode {
  const { list, totals, load, nfts, query, selection, preview, batching, onAction } = props;
  const nftsById = useMemo(() => new Map(nfts.map((nft) => [nft.id, nft])), [nfts]);
  const { stakes, claimable, unlocked } = useMemo(() => {
    const ratesOf = rateTable(list.power);
    const shown = applyQuery(list.stakes, query, {
      caption: (stake) => captionOf(stake, nftsById.get(stake.nftId)),
      perDay: (stake) => ratesOf(stake, periodAt(stake, totals.at)).perDay,
    });
    return {
      stakes: shown,
      ...(shown.length === list.stakes.length ? totals : among(totals, shown)),
    };
  }, [list.stakes, list.power, query, nftsById, totals]);
  const waiting = batching || !load.whole;

  return (
    <Card
      title="Active Stakes"
      className={styles.list}
      icon={<Sprout />}
      actions={
        <Row gap={2}>
          <Button
            variant="leaf"
            size="small"
            disabled={waiting}
            onClick={() => onAction('claim', claimable)}
          >
            {`Claim All (${countSoFar(claimable.length, load)})`}
          </Button>
          <Button
            variant="secondary"
            size="small"
            disabled={waiting || unlocked.length === 0}
            onClick={() => onAction('unstake', unlocked)}
          >
            {`Unstake All (${countSoFar(unlocked.length, load)})`}
          </Button>
        </Row>
      }
    >
      <LoadStatus {...load} loaded={list.stakes.length} things="stakes" />
      {stakes.length > 0 && (
        <VirtualGrid
          label="Active stakes"
          items={stakes}
          getKey={({ nftId }) => nftId}
          rowHeight={150}
          firstRows={
            preview
              ? firstRows(
                  3,
                  '/stake?list=staked',
                  `See all ${countSoFar(list.stakes.length, load)} stakes`,
                )
              : undefined
          }
          renderItem={(stake) => (
            <StakeRow
              stake={stake}
              nft={nftsById.get(stake.nftId)}
              selected={selection.has(stake)}
              onSelect={() => selection.toggle(stake)}
              power={list.power}
              clock={list.clock}
              onAction={onAction}
            />
          )}
        />
      )}
      {stakes.length === 0 && load.whole && (
        <EmptyState title={whyEmpty(query)}>
          A staked NFT stays in your wallet and earns BANANAS every second.
        </EmptyState>
      )}
    </Card>
  );
}
