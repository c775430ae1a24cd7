import { findOwned } from '@bananas/clients/chain/owned-assets';
import { withCurrentHost } from '@bananas/clients/chain/with-current-host';
import { templatesQuery } from '@bananas/clients/inventory/templates-query';
import { loggedConnection } from '@bananas/clients/logged-connection';
import { getConfig, performanceLog } from '@bananas/host';
import { useQuery } from '@tanstack/react-query';
import { useCallback, useMemo } from 'react';
import { MAX_BATCH } from '../../contract/staking-rules';
import { nftIndex } from '../inventory/nft-index';
import type { Holdings } from '../inventory/use-inventory';
import type { ActiveStake } from '../stakes/active-stake';
import type { StakeList } from '../stakes/stake-list';
import type { Looks } from '../stakes/stake-row';

const RECHECK_MS = 60_000;

async function findGone(owner: string, ids: readonly string[]): Promise<Set<string>> {
  const chain = loggedConnection('chain', getConfig().chainHosts, performanceLog);
  const owned = await withCurrentHost(chain, (host) => findOwned(host, owner, ids));
  return new Set(ids.filter((id) => !owned.has(id)));
}

/**
 * The server learns of a sale once it is final. Until then, a stake whose NFT the inventory lacks is
 * looked up on chain, since the index may only be behind, and waits if it has gone.
 */
export function useHeldStakes(
  account: string,
  list: StakeList,
  { nfts, whole }: Holdings,
): { list: StakeList; looksOf: (stake: ActiveStake) => Looks | undefined } {
  const byId = useMemo(() => new Map(nfts.map((nft) => [nft.id, nft])), [nfts]);
  const unlisted = useMemo(
    () => (whole ? list.stakes.filter(({ nftId }) => !byId.has(nftId)).slice(0, MAX_BATCH) : []),
    [whole, list.stakes, byId],
  );
  const ids = unlisted.map(({ nftId }) => nftId);
  const { data: gone } = useQuery({
    queryKey: ['staking', 'gone', account, ids],
    queryFn: () => findGone(account, ids),
    enabled: ids.length > 0,
    refetchInterval: RECHECK_MS,
    gcTime: 0,
  });
  const templateIds = unlisted.flatMap(({ templateId }) => templateId ?? []);
  const { data: templates } = useQuery(templatesQuery(nftIndex(), getConfig(), templateIds));

  const stakes = useMemo(
    () =>
      gone?.size
        ? list.stakes.map((stake) =>
            gone.has(stake.nftId) ? { ...stake, isWaiting: true } : stake,
          )
        : list.stakes,
    [list.stakes, gone],
  );
  const looksOf = useCallback(
    ({ nftId, templateId }: ActiveStake) =>
      byId.get(nftId) ?? templates?.find(({ id }) => id === templateId),
    [byId, templates],
  );
  return { list: { ...list, stakes }, looksOf };
}
