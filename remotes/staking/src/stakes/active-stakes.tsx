import { Button } from '@bananas/ui/controls/button';
import { Row } from '@bananas/ui/layout/layout';
import { EmptyState } from '@bananas/ui/feedback/states';
import { VirtualGrid } from '@bananas/ui/lists/virtual-grid';
import { Sprout } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { StartAction } from './stake-action';
import { countSoFar, type LoadState } from '../lists/load-state';
import { LoadStatus } from '../lists/load-status';
import { ListCard } from '../lists/list-card';
import { firstRows } from '../lists/first-rows';
import { applyQuery, type ListQuery } from '../lists/list-query';
import type { Selection } from '../lists/use-selection';
import { type ActiveStake, periodAt } from './active-stake';
import type { StakeList } from './stake-list';
import { captionOf, type Looks, StakeRow } from './stake-row';
import styles from './stake-row.module.css';
import { among, rateTable, type Totals } from './totals';

interface ActiveStakesProps {
  list: StakeList;
  totals: Totals;
  load: LoadState;
  looksOf: (stake: ActiveStake) => Looks | undefined;
  query: ListQuery;
  selection: Selection<ActiveStake>;
  /** Shows only the first rows, over a link to this address. */
  seeAll: string | undefined;
  isCard: boolean;
  batching: boolean;
  onAction: StartAction;
}

function whyEmpty({ rarity, search }: ListQuery): string {
  if (search.trim()) return 'No stakes match';
  return rarity === 'all' ? 'Nothing staked yet' : `No ${rarity} stakes`;
}

export function ActiveStakes(props: ActiveStakesProps): ReactNode {
  const { list, totals, load, looksOf, query, selection, seeAll, isCard, batching, onAction } =
    props;
  const { stakes, claimable, unlocked } = useMemo(() => {
    const ratesOf = rateTable(list.powerNow);
    const shown = applyQuery(list.stakes, query, {
      caption: (stake) => captionOf(stake, looksOf(stake)),
      perDay: (stake) => ratesOf(stake, periodAt(stake, totals.at)).perDay,
    });
    return {
      stakes: shown,
      ...(shown.length === list.stakes.length ? totals : among(totals, shown)),
    };
  }, [list.stakes, list.powerNow, query, looksOf, totals]);
  const waiting = batching || !load.whole;

  return (
    <ListCard
      isCard={isCard}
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
          firstRows={firstRows(3, seeAll, `See all ${countSoFar(list.stakes.length, load)} stakes`)}
          renderItem={(stake) => (
            <StakeRow
              stake={stake}
              nft={looksOf(stake)}
              selected={selection.has(stake)}
              onSelect={() => selection.toggle([stake])}
              power={list.power}
              powerNow={list.powerNow}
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
    </ListCard>
  );
}
