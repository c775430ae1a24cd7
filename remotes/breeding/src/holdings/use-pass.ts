import { countAssets } from '@bananas/clients/nft-index/assets';
import { FOLLOWS_HOLDINGS, getConfig, useHoldingChanges, useWallet } from '@bananas/host';
import { skipToken, useQuery } from '@tanstack/react-query';
import { index } from '../connections';

const REFRESH_MS = 60_000;

export type PassStatus = 'disconnected' | 'checking' | 'unknown' | 'owned' | 'missing';

/** Asked apart from the inventory, so that a large wallet need not load before it is known. */
export function usePass(): PassStatus {
  const { account: owner } = useWallet();
  const { gained } = useHoldingChanges();
  const { collection, templates } = getConfig();
  const passes = useQuery({
    queryKey: ['breeding', 'passes', owner],
    queryFn: owner
      ? () => countAssets(index(), { collection, templates, owner, templateIds: [templates.pass] })
      : skipToken,
    refetchInterval: REFRESH_MS,
    retry: false,
    meta: FOLLOWS_HOLDINGS,
  });

  if (!owner) return 'disconnected';
  if (passes.data || gained.some(({ templateId }) => templateId === templates.pass)) return 'owned';
  if (passes.data === 0) return 'missing';
  return passes.isError ? 'unknown' : 'checking';
}
