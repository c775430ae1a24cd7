import { countAssets } from '@bananas/clients/nft-index/assets';
import { templatesIn } from '@bananas/clients/rules-query';
import { passTemplates } from '@bananas/domain/nfts/templates';
import {
  callFunction,
  FOLLOWS_HOLDINGS,
  getConfig,
  useActivity,
  useHoldingChanges,
  useWallet,
} from '@bananas/host';
import { skipToken, useQuery } from '@tanstack/react-query';
import { PassAnswer } from '../../contract/orders';
import { index } from '../chain/connections';
import { useRules } from '../rules/use-rules';

const REFRESH_MS = 60_000;
const ON_ITS_WAY_MS = 15_000;

export type PassStatus =
  | 'disconnected'
  | 'checking'
  | 'unknown'
  | 'owned'
  | 'on_its_way'
  | 'missing';

/** From a query of its own, not a large inventory, and from the orders, since the index lags. */
export function usePass(): PassStatus {
  const { account: owner } = useWallet();
  const { gained } = useHoldingChanges();
  const { collection, templates } = getConfig();
  const rules = useRules();
  // The config's id nearly always is the one, so the index is asked without waiting for the rules.
  const templateIds = rules.data ? passTemplates(templatesIn(rules.data)) : [templates.pass];
  const passes = useQuery({
    queryKey: ['breeding', 'passes', owner, templateIds],
    queryFn: owner
      ? () => countAssets(index(), { collection, templates, owner, templateIds })
      : skipToken,
    refetchInterval: REFRESH_MS,
    retry: false,
    meta: FOLLOWS_HOLDINGS,
  });
  const isListed =
    Boolean(passes.data) || gained.some(({ templateId }) => templateIds.includes(templateId));
  const ordered = useQuery({
    queryKey: ['breeding', 'pass-orders', owner],
    queryFn: ({ signal }) =>
      callFunction('orders', {
        body: { action: 'pass', account: owner },
        answer: PassAnswer,
        signal,
      }),
    enabled: owner !== null && !isListed && !passes.isPending,
    refetchInterval: ({ state: { data, error } }) => {
      if (data?.pass === 'on_its_way') return ON_ITS_WAY_MS;
      // With none ordered there is nothing to follow: the activity list and the index tell of a new one.
      return (error !== null || data?.pass === 'just_minted') && REFRESH_MS;
    },
    retry: false,
    meta: FOLLOWS_HOLDINGS,
  });
  const isPaying = useActivity().some(
    ({ kind, state }) => kind === 'pass' && state === 'unconfirmed',
  );

  if (!owner) return 'disconnected';
  if (isListed || ordered.data?.pass === 'just_minted') return 'owned';
  if (isPaying || ordered.data?.pass === 'on_its_way') return 'on_its_way';
  if (passes.data === 0 && ordered.data && rules.data) return 'missing';
  return passes.isError || ordered.isError || rules.isError ? 'unknown' : 'checking';
}
