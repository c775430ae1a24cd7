import type { Connection } from '../connection';
import { withOneHost } from '../fail-over';
import { getArrivals } from '../nft-index/assets';
import type { Nft } from '../nft-index/nft';
import { SAFE_PAGE_SIZE } from '../nft-index/query-index';
import { dropDeparted, type Wallet } from './drop-departed';
import type { Fingerprint, Snapshot } from './fingerprint';

const FEW_ARRIVALS = 8;
const MOST_PAGES = 10;

function newestFirst({ id: a }: Nft, { id: b }: Nft): number {
  return b.length - a.length || (a < b ? 1 : -1);
}

/** All that arrived after `block`, unless they are too many to be worth it. */
async function arrivedAfter(
  index: Connection,
  wallet: Wallet,
  block: number,
): Promise<Nft[] | undefined> {
  const arrived: Nft[] = [];
  for (let page = 0; page <= MOST_PAGES; page++) {
    const paging = page === 0 ? { limit: FEW_ARRIVALS } : { limit: SAFE_PAGE_SIZE, page };
    const rows = await getArrivals(index, wallet, { order: 'desc', ...paging });
    const later = rows.filter((row) => row.block > block);
    arrived.push(...later.map(({ nft }) => nft));
    if (later.length < paging.limit) return arrived;
  }
  return undefined;
}

/** The NFTs that `now` stands for, from an earlier snapshot and what changed. Undefined if unsure. */
export function catchUp(
  index: Connection,
  wallet: Wallet,
  { nfts, fingerprint: then }: Snapshot,
  now: Fingerprint,
): Promise<readonly Nft[] | undefined> {
  return withOneHost(index, async (host) => {
    const arrived =
      now.latestBlock > then.latestBlock ? await arrivedAfter(host, wallet, then.latestBlock) : [];
    if (!arrived) return undefined;
    const byId = new Map([...nfts, ...arrived].map((nft) => [nft.id, nft]));
    const all = arrived.length > 0 ? [...byId.values()].sort(newestFirst) : nfts;
    const kept = await dropDeparted(host, wallet, all, now.count);

    const holds = (id: string | undefined): boolean => kept?.some((nft) => nft.id === id) ?? false;
    // The latest arrival goes back only by leaving. Otherwise a fork undid it, or this host lags.
    const wentBack = now.latestBlock < then.latestBlock && holds(then.latestId);
    return !wentBack && (now.count === 0 || holds(now.latestId)) ? kept : undefined;
  });
}
