import type { Nft } from '@bananas/clients/nft-index/nft';
import { formatEstimate } from '@bananas/domain/money/format-estimate';
import { formatCount } from '@bananas/domain/text/format-count';
import { EmptyState } from '@bananas/ui/feedback/states';
import { Table } from '@bananas/ui/lists/table';
import { useDeferredValue, useMemo, type ReactNode } from 'react';
import { type Ages, toNewStakes, type UnstakedNft } from '../inventory/unstaked-nfts';
import { useInventory } from '../inventory/use-inventory';
import { useUnstaked } from '../inventory/use-unstaked';
import { LoadStatus } from '../lists/load-status';
import { agedAt } from '../stakes/active-stake';
import { serverNow } from '../stakes/server-clock';
import type { StakeList } from '../stakes/stake-list';
import { useStakes } from '../stakes/use-stakes';
import { projectWallet } from './project-wallet';
import { powerWith } from '../../contract/projection';

interface Wallet {
  list: StakeList;
  unstaked: readonly UnstakedNft[];
  ages: Ages;
}

function ProjectionTable(wallet: Wallet): ReactNode {
  const { list, unstaked, ages } = useDeferredValue(wallet);
  const { stakes, power, clock } = list;
  const { staked, total, rows } = useMemo(() => {
    const now = serverNow(clock);
    const rest = toNewStakes(unstaked, ages, now);
    // The server's power does not hold the stakes that it has yet to confirm.
    const stakedPower = powerWith(
      power,
      stakes.filter(({ id }) => id === undefined),
    );
    return {
      staked: stakes.length,
      total: stakes.length + rest.length,
      rows: projectWallet(agedAt(stakes, now), rest, stakedPower),
    };
  }, [stakes, unstaked, ages, power, clock]);

  if (total === 0) return <EmptyState title="This wallet holds no parents or Land" />;
  return (
    <>
      <Table label="BANANAS that your NFTs would earn">
        <thead>
          <tr>
            <th scope="col">Next</th>
            <th scope="col" data-numeric>
              {`${formatCount(staked)} staked`}
            </th>
            <th scope="col" data-numeric>
              {`All ${formatCount(total)}`}
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, asStaked, allStaked }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td data-numeric>{formatEstimate(asStaked, 0)}</td>
              <td data-numeric>
                <strong>{formatEstimate(allStaked, 0)}</strong>
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      <small>
        BANANAS from your parents and Land, by the rules that the game pays by. It counts each NFT’s
        past halvings, and assumes that no one else stakes or unstakes.
      </small>
    </>
  );
}

function Aged({
  account,
  list,
  nfts,
}: {
  account: string;
  list: StakeList;
  nfts: readonly Nft[];
}): ReactNode {
  const { unstaked, agesLoad } = useUnstaked(account, { nfts, whole: true }, list);
  if (!agesLoad.whole) return <LoadStatus {...agesLoad} loaded={0} things="NFTs" />;
  return <ProjectionTable list={list} unstaked={unstaked} ages={agesLoad.ages} />;
}

export function WalletProjection({ account }: { account: string }): ReactNode {
  const inventory = useInventory(account);
  const { list, ...stakes } = useStakes(account);
  if (list && stakes.whole && inventory.whole) {
    return <Aged account={account} list={list} nfts={inventory.nfts} />;
  }
  return <LoadStatus {...(stakes.whole ? inventory : stakes)} loaded={0} things="NFTs" />;
}
