import type { Nft } from '@bananas/clients/nft-index/nft';
import { formatCount } from '@bananas/domain/format-count';
import { formatEstimate } from '@bananas/domain/format-estimate';
import { Card } from '@bananas/ui/card';
import { EmptyState } from '@bananas/ui/states';
import { Table } from '@bananas/ui/table';
import { Telescope } from 'lucide-react';
import { useDeferredValue, useMemo, type ReactNode } from 'react';
import { toNewStakes, unstakedNfts } from '../inventory/unstaked-nfts';
import { useInventory } from '../inventory/use-inventory';
import { LoadStatus } from '../panel/load-status';
import { serverNow } from '../stakes/server-clock';
import type { StakeList } from '../stakes/stake-list';
import { useStakes } from '../stakes/use-stakes';
import { projectWallet } from './project-wallet';

function ProjectionTable({ list, nfts }: { list: StakeList; nfts: readonly Nft[] }): ReactNode {
  const { power, clock } = list;
  const stakes = useDeferredValue(list.stakes);
  const { total, rows } = useMemo(() => {
    const now = serverNow(clock);
    const rest = toNewStakes(unstakedNfts(nfts, stakes), now);
    return { total: stakes.length + rest.length, rows: projectWallet(stakes, rest, now, power) };
  }, [stakes, nfts, power, clock]);

  if (total === 0) return <EmptyState title="This wallet holds no parents or Land" />;
  return (
    <>
      <Table label="BANANAS that your NFTs would earn">
        <thead>
          <tr>
            <th scope="col">Next</th>
            <th scope="col" data-numeric>
              {formatCount(stakes.length)} staked
            </th>
            <th scope="col" data-numeric>
              All {formatCount(total)}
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
        BANANAS from your parents and Land, by the rules that the game pays by. It assumes that no
        one else stakes or unstakes, and that your unstaked NFTs have never been staked.
      </small>
    </>
  );
}

function WalletProjection({ account }: { account: string }): ReactNode {
  const inventory = useInventory(account);
  const { list, ...stakes } = useStakes(account);
  if (list && stakes.whole && inventory.whole) {
    return <ProjectionTable list={list} nfts={inventory.nfts} />;
  }
  return <LoadStatus {...(stakes.whole ? inventory : stakes)} loaded={0} things="NFTs" />;
}

export function ProjectionCard({ account }: { account: string | null }): ReactNode {
  return (
    <Card title="Your projection" icon={<Telescope />}>
      {account ? (
        <WalletProjection account={account} />
      ) : (
        <EmptyState title="No wallet connected">
          Connect one in the staking panel to see what your own NFTs would earn.
        </EmptyState>
      )}
    </Card>
  );
}
