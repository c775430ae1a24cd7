import { getBackedTokens } from '@bananas/clients/chain/owned-assets';
import { loggedConnection } from '@bananas/clients/logged-connection';
import { isForSale } from '@bananas/clients/nft-index/is-for-sale';
import { getConfig, performanceLog, useWallet } from '@bananas/host';
import { Notice } from '@bananas/ui/feedback/notice';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';

const ONCE = { gcTime: 0, retry: false };

/** What else a burn of this NFT would end: a sale listing, and the tokens that back it. */
export function NftTies({ id }: { id: string }): ReactNode {
  const owner = useWallet().account ?? '';
  const { chainHosts, indexHosts } = getConfig();
  const sale = useQuery({
    queryKey: ['roulette', 'for-sale', id],
    queryFn: () => isForSale(loggedConnection('index', indexHosts, performanceLog), owner, id),
    ...ONCE,
  });
  const backing = useQuery({
    queryKey: ['roulette', 'backing', id],
    queryFn: async () =>
      (await getBackedTokens(loggedConnection('chain', chainHosts, performanceLog), owner, id)) ??
      [],
    ...ONCE,
  });
  const unknown = [
    sale.data === undefined && 'is listed for sale',
    backing.data === undefined && 'has backed tokens',
  ].filter(Boolean);
  const isAsking = sale.isPending || backing.isPending;
  return (
    <>
      {sale.data && (
        <Notice tone="warning" title="It is listed for sale">
          Burning it leaves a listing that nobody can buy.
        </Notice>
      )}
      {Boolean(backing.data?.length) && (
        <Notice tone="warning" title={`It is backed by ${backing.data?.join(' and ')}`}>
          A burn puts that in your balance inside atomicassets, not in your wallet. Withdraw it from
          there.
        </Notice>
      )}
      {unknown.length > 0 && (
        <small>{`${isAsking ? 'Checking' : 'We could not check'} whether it ${unknown.join(' or ')}.`}</small>
      )}
    </>
  );
}
