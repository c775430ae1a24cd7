import { getConfig } from '@bananas/host';
import { Button, buttonClass } from '@bananas/ui/controls/button';
import { ExternalLink } from '@bananas/ui/controls/external-link';
import { Notice } from '@bananas/ui/feedback/notice';
import { EmptyState } from '@bananas/ui/feedback/states';
import { Card } from '@bananas/ui/layout/card';
import { VirtualGrid } from '@bananas/ui/lists/virtual-grid';
import { Wallet } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { firstRows } from '../lists/first-rows';
import { applyQuery, type ListQuery } from '../lists/list-query';
import { countSoFar, type LoadState } from '../lists/load-state';
import { LoadStatus } from '../lists/load-status';
import type { Selection } from '../lists/use-selection';
import { ratesOnceStaked, unconfirmedStake } from '../stakes/active-stake';
import { serverNow } from '../stakes/server-clock';
import type { StartAction } from '../stakes/stake-action';
import type { StakeList } from '../stakes/stake-list';
import { toNewStakes, type UnstakedNft } from './unstaked-nfts';
import type { AgesLoad } from './use-ages';
import { WalletCard } from './wallet-card';

interface WalletNftsProps {
  list: StakeList;
  unstaked: readonly UnstakedNft[];
  agesLoad: AgesLoad;
  load: LoadState;
  query: ListQuery;
  selection: Selection<UnstakedNft>;
  /** Whether to show only the first rows. */
  preview: boolean;
  batching: boolean;
  onAction: StartAction;
}

function NothingToStake({ rarity, search }: ListQuery): ReactNode {
  if (search.trim())
    return <EmptyState title="No NFTs match">Try another name or number.</EmptyState>;
  return (
    <EmptyState
      title={rarity === 'all' ? 'Nothing left to stake' : `No ${rarity} NFTs to stake`}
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
  );
}

export function WalletNfts(props: WalletNftsProps): ReactNode {
  const { list, unstaked, agesLoad, load, query, selection, preview, batching, onAction } = props;
  const { ages } = agesLoad;
  const { power, clock } = list;
  const shown = useMemo(
    () =>
      applyQuery(unstaked, query, {
        caption: ({ nft: { id, name, mint }, rarity }) => ({ id, name, mint, rarity }),
        perDay: ({ nft, kind, rarity }) =>
          rarity ? ratesOnceStaked({ kind, rarity, age: ages.get(nft.id) ?? 0 }, power).perDay : 0n,
      }),
    [unstaked, query, ages, power],
  );
  const stakeable = useMemo(() => shown.filter(({ rarity }) => rarity), [shown]);

  return (
    <Card
      title="Your Wallet NFTs"
      icon={<Wallet />}
      actions={
        <Button
          size="small"
          disabled={batching || !load.whole}
          onClick={() => onAction('stake', toNewStakes(stakeable, ages, serverNow(clock)))}
        >
          {`Stake All (${countSoFar(stakeable.length, load)})`}
        </Button>
      }
    >
      <LoadStatus {...load} loaded={unstaked.length} things="NFTs" />
      {agesLoad.failure && !agesLoad.whole && (
        <Notice
          tone="warning"
          action={
            <Button size="small" onClick={agesLoad.retry}>
              Retry
            </Button>
          }
        >
          {agesLoad.failure}
        </Notice>
      )}
      {shown.length > 0 && (
        <>
          <VirtualGrid
            label="Your wallet NFTs"
            items={shown}
            getKey={({ nft }) => nft.id}
            rowHeight={280}
            minColumnWidth={120}
            firstRows={
              preview
                ? firstRows(
                    4,
                    '/stake?list=wallet',
                    `See all ${countSoFar(unstaked.length, load)} NFTs`,
                  )
                : undefined
            }
            renderItem={(item) => {
              const { id } = item.nft;
              return (
                <WalletCard
                  {...item}
                  age={ages.get(id)}
                  power={power}
                  selected={selection.has(item)}
                  onSelect={() => selection.toggle(item)}
                  onStake={(nft) =>
                    onAction('stake', unconfirmedStake(id, nft, serverNow(clock), ages.get(id)))
                  }
                />
              );
            }}
          />
          <small>
            Each rate is what that NFT would earn if you staked it now. It keeps its halvings under
            any owner, and parents earn less as more of them are staked.
          </small>
        </>
      )}
      {shown.length === 0 && load.whole && <NothingToStake {...query} />}
    </Card>
  );
}
