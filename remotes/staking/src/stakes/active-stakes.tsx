import type { Nft } from '@bananas/clients/nft-index/nft';
import { Button } from '@bananas/ui/button';
import { Card } from '@bananas/ui/card';
import { Row } from '@bananas/ui/layout';
import type { RarityFilter } from '@bananas/ui/rarity-tabs';
import { EmptyState } from '@bananas/ui/states';
import { VirtualGrid } from '@bananas/ui/virtual-grid';
import { Sprout } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { MakeMove } from '../moves/use-moves';
import { countSoFar, type Load } from '../panel/load';
import { LoadStatus } from '../panel/load-status';
import { useFiltered } from '../panel/rarity-filter';
import type { StakeList } from './stake-list';
import { StakeRow } from './stake-row';
import styles from './stake-row.module.css';
import type { Totals } from './totals';

interface ActiveStakesProps {
  list: StakeList;
  totals: Totals;
  load: Load;
  nfts: readonly Nft[];
  filter: RarityFilter;
  batching: boolean;
  onMove: MakeMove;
}

export function ActiveStakes(props: ActiveStakesProps): ReactNode {
  const { list, totals, load, nfts, filter, batching, onMove } = props;
  const stakes = useFiltered(list.stakes, filter);
  const claimable = useFiltered(totals.claimable, filter);
  const unlocked = useFiltered(totals.unlocked, filter);
  const nftsById = useMemo(() => new Map(nfts.map((nft) => [nft.id, nft])), [nfts]);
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
            onClick={() => onMove('claim', claimable)}
          >
            Claim All ({countSoFar(claimable.length, load)})
          </Button>
          <Button
            variant="secondary"
            size="small"
            disabled={waiting || unlocked.length === 0}
            onClick={() => onMove('unstake', unlocked)}
          >
            Unstake All ({countSoFar(unlocked.length, load)})
          </Button>
        </Row>
      }
    >
      <LoadStatus {...load} loaded={list.stakes.length} things="stakes" />
      {stakes.length > 0 && (
        <VirtualGrid
          key={filter}
          label="Active stakes"
          items={stakes}
          getKey={({ nftId }) => nftId}
          rowHeight={150}
          maxHeight={560}
          renderItem={(stake) => (
            <StakeRow
              stake={stake}
              nft={nftsById.get(stake.nftId)}
              power={list.power}
              clock={list.clock}
              onMove={onMove}
            />
          )}
        />
      )}
      {stakes.length === 0 && load.whole && (
        <EmptyState title={filter === 'all' ? 'Nothing staked yet' : `No ${filter} stakes`}>
          A staked NFT stays in your wallet and earns BANANAS every second.
        </EmptyState>
      )}
    </Card>
  );
}
