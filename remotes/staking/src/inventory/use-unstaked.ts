import { withRules } from '@bananas/clients/inventory/with-rules';
import { getNewestAssets } from '@bananas/clients/nft-index/assets';
import type { Nft } from '@bananas/clients/nft-index/nft';
import { rulesQuery } from '@bananas/clients/rules-query';
import { callFunction, getConfig, useHoldingChanges } from '@bananas/host';
import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import type { StakeList } from '../stakes/stake-list';
import { nftIndex } from './nft-index';
import { isHigher, surelyUnstaked, type UnstakedNft, unstakedNfts } from './unstaked-nfts';
import { type AgesLoad, useAges } from './use-ages';
import type { Holdings } from './use-inventory';

/** The staked ids that are known there may fill half of them. */
const OLDER_NFTS = 48;

/** An id under which every staked NFT is known, and few are. */
function knownBelow({ overview, stakes }: StakeList): string | undefined {
  if (overview) return overview.lowestNftIds.at(-1);
  let lowest: string | undefined;
  for (const { nftId } of stakes) if (!lowest || isHigher(lowest, nftId)) lowest = nftId;
  return lowest;
}

/** The NFTs just under `below`, read ahead of the inventory's own pages. Those report any failure. */
function useOlderNfts(
  owner: string,
  place: 'middle' | 'end',
  below: string | undefined,
): readonly Nft[] {
  const { collection, templates } = getConfig();
  const { lost } = useHoldingChanges();
  const rules = useQuery(rulesQuery(callFunction)).data;
  const { data } = useQuery({
    // Without `below`: once read, they stay until the inventory's pages reach them.
    queryKey: ['staking', 'older-nfts', owner, place],
    queryFn: ({ signal }) =>
      getNewestAssets(
        { ...nftIndex(), signal },
        { collection, templates, owner },
        { limit: OLDER_NFTS, below },
      ),
    enabled: below !== undefined,
    staleTime: Infinity,
    gcTime: 0,
    retry: false,
  });
  return useMemo(
    () => withRules(data?.filter(({ id }) => !lost.includes(id)) ?? [], templates, rules),
    [data, lost, templates, rules],
  );
}

/** The wallet's NFTs that are not staked, and how long each has been staked before. */
export function useUnstaked(
  account: string,
  { nfts, whole }: Pick<Holdings, 'nfts' | 'whole'>,
  list: StakeList,
): { unstaked: readonly UnstakedNft[]; agesLoad: AgesLoad } {
  const { stakes, overview } = list;
  const loaded = useMemo(
    () => unstakedNfts(overview ? surelyUnstaked(nfts, overview) : nfts, stakes),
    [nfts, overview, stakes],
  );
  // When the newest NFTs are all staked, the first cards come from the wallet's middle or other end.
  const lastLoaded = whole ? undefined : nfts.at(-1)?.id;
  const places = loaded.length === 0 ? [overview?.middle?.below, knownBelow(list)] : [];
  const [belowMiddle, belowEnd] = places.map((below) =>
    lastLoaded && below && !isHigher(below, lastLoaded) ? below : undefined,
  );
  const middle = useOlderNfts(account, 'middle', belowMiddle);
  const end = useOlderNfts(account, 'end', belowEnd);
  const unstaked = useMemo(() => {
    const ahead: Nft[] = [];
    for (const nft of lastLoaded ? [...middle, ...end] : []) {
      if (isHigher(ahead.at(-1)?.id ?? lastLoaded ?? '', nft.id)) ahead.push(nft);
    }
    if (ahead.length === 0) return loaded;
    return [...loaded, ...unstakedNfts(overview ? surelyUnstaked(ahead, overview) : ahead, stakes)];
  }, [loaded, middle, end, lastLoaded, overview, stakes]);
  return { unstaked, agesLoad: useAges(account, unstaked) };
}
