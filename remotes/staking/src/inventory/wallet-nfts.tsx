import { getConfig } from '@bananas/host';
import { Button, buttonClass } from '@bananas/ui/controls/button';
import { Switch } from '@bananas/ui/controls/choice';
import { ExternalLink } from '@bananas/ui/controls/external-link';
import { Notice } from '@bananas/ui/feedback/notice';
import { EmptyState } from '@bananas/ui/feedback/states';
import { Row } from '@bananas/ui/layout/layout';
import { VirtualGrid } from '@bananas/ui/lists/virtual-grid';
import { Wallet } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { firstRows } from '../lists/first-rows';
import { ListCard } from '../lists/list-card';
import { applyQuery, type ListQuery } from '../lists/list-query';
import { countSoFar, type LoadState } from '../lists/load-state';
import { LoadStatus } from '../lists/load-status';
import type { Selection } from '../lists/use-selection';
import { serverNow } from '../stakes/server-clock';
import type { StartAction } from '../stakes/stake-action';
import type { StakeList } from '../stakes/stake-list';
import { ratesOnceStaked } from '../stakes/totals';
import { type Stack, toNewStakes, toStacks, type UnstakedNft } from './unstaked-nfts';
import type { AgesLoad } from './use-ages';
import { WalletCard } from './wallet-card';

interface WalletNftsProps {
  list: StakeList;
  unstaked: readonly UnstakedNft[];
  agesLoad: AgesLoad;
  load: LoadState;
  query: ListQuery;
  selection: Selection<UnstakedNft>;
  /** Shows only the first rows, over a link to this address. */
  seeAll: string | undefined;
  isCard: boolean;
  /** Whether NFTs of one template are one card. */
  isStacked: boolean;
  onStacked: (isStacked: boolean) => void;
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
  const { list, unstaked, agesLoad, load, query, selection, seeAll, batching, onAction } = props;
  const { isCard, isStacked, onStacked } = props;
  const { ages } = agesLoad;
  const { powerNow: power, clock } = list;
  const shown = useMemo(
    () =>
      applyQuery(unstaked, query, {
        caption: ({ nft: { id, name, mint }, rarity }) => ({ id, name, mint, rarity }),
        perDay: ({ nft, kind, rarity }) =>
          rarity
            ? ratesOnceStaked([{ kind, rarity, age: ages.get(nft.id) ?? 0 }], power).perDay
            : 0n,
      }),
    [unstaked, query, ages, power],
  );
  const stakeable = useMemo(() => shown.filter(({ rarity }) => rarity), [shown]);
  const stacks = useMemo(() => toStacks(shown, isStacked), [shown, isStacked]);

  function stake(stack: Stack): void {
    const stakes = toNewStakes(stack, ages, serverNow(clock));
    onAction('stake', (stakes.length === 1 && stakes[0]) || stakes);
  }

  return (
    <ListCard
      isCard={isCard}
      title="Your Wallet NFTs"
      icon={<Wallet />}
      actions={
        <Row spread>
          <Switch
            label="Stacks"
            checked={isStacked}
            onChange={({ target }) => onStacked(target.checked)}
          />
          <Button
            size="small"
            disabled={batching || !load.whole}
            onClick={() => onAction('stake', toNewStakes(stakeable, ages, serverNow(clock)))}
          >
            {`Stake All (${countSoFar(stakeable.length, load)})`}
          </Button>
        </Row>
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
            items={stacks}
            getKey={([{ nft }]) => nft.id}
            rowHeight={280}
            minColumnWidth={120}
            firstRows={firstRows(4, seeAll, `See all ${countSoFar(unstaked.length, load)} NFTs`)}
            renderItem={(stack) => (
              <WalletCard
                {...{ stack, ages, power }}
                disabled={batching && stack.length > 1}
                selected={selection.has(stack[0])}
                onSelect={() => selection.toggle(stack)}
                onStake={() => stake(stack)}
              />
            )}
          />
          <small>
            Each rate is what that NFT would earn if you staked it now. It keeps its halvings under
            any owner, and parents earn less as more of them are staked.
          </small>
        </>
      )}
      {shown.length === 0 && load.whole && <NothingToStake {...query} />}
    </ListCard>
  );
}
