import { getConfig } from '@bananas/host';
import { Button, buttonClass } from '@bananas/ui/button';
import { Card } from '@bananas/ui/card';
import { ExternalLink } from '@bananas/ui/external-link';
import type { RarityFilter } from '@bananas/ui/rarity-tabs';
import { EmptyState } from '@bananas/ui/states';
import { VirtualGrid } from '@bananas/ui/virtual-grid';
import { Wallet } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { MakeMove } from '../moves/use-moves';
import { countSoFar, type Load } from '../panel/load';
import { LoadStatus } from '../panel/load-status';
import { useFiltered } from '../panel/rarity-filter';
import { unconfirmedStake } from '../stakes/active-stake';
import { serverNow } from '../stakes/server-clock';
import type { StakeList } from '../stakes/stake-list';
import { toNewStakes, type UnstakedNft } from './unstaked-nfts';
import { WalletCard } from './wallet-card';

interface WalletNftsProps {
  list: StakeList;
  unstaked: readonly UnstakedNft[];
  load: Load;
  filter: RarityFilter;
  batching: boolean;
  onMove: MakeMove;
}

export function WalletNfts(props: WalletNftsProps): ReactNode {
  const { list, unstaked, load, filter, batching, onMove } = props;
  const shown = useFiltered(unstaked, filter);
  const stakeable = useMemo(() => shown.filter(({ rarity }) => rarity), [shown]);

  return (
    <Card
      title="Your Wallet NFTs"
      icon={<Wallet />}
      actions={
        <Button
          size="small"
          disabled={batching || !load.whole}
          onClick={() => onMove('stake', toNewStakes(stakeable, serverNow(list.clock)))}
        >
          Stake All ({countSoFar(stakeable.length, load)})
        </Button>
      }
    >
      <LoadStatus {...load} loaded={unstaked.length} things="NFTs" />
      {shown.length > 0 && (
        <>
          <VirtualGrid
            key={filter}
            label="Your wallet NFTs"
            items={shown}
            getKey={({ nft }) => nft.id}
            rowHeight={270}
            minColumnWidth={130}
            maxHeight={520}
            renderItem={(item) => (
              <WalletCard
                {...item}
                power={list.power}
                onStake={(nft) =>
                  onMove('stake', unconfirmedStake(item.nft.id, nft, serverNow(list.clock)))
                }
              />
            )}
          />
          <small>First-month rates. An NFT that was staked before keeps its halvings.</small>
        </>
      )}
      {shown.length === 0 && load.whole && (
        <EmptyState
          title={filter === 'all' ? 'Nothing left to stake' : `No ${filter} NFTs to stake`}
          action={
            <ExternalLink
              className={buttonClass({ variant: 'secondary', size: 'small' })}
              href={getConfig().links.market}
            >
              Find more on the market
            </ExternalLink>
          }
        >
          Banana Parents and Banana Land that are not staked appear here.
        </EmptyState>
      )}
    </Card>
  );
}
