import type { Query } from '@tanstack/react-query';
import { createStore, useStore, type StoreApi } from 'zustand';

export interface GainedNft {
  assetId: string;
  templateId: number;
}

/** What the connected wallet has just gained and lost, which the NFT index may not show yet. */
export interface HoldingChanges {
  gained: readonly GainedNft[];
  /** Asset ids. */
  lost: readonly string[];
}

/** Past this the index knows better: the NFT may have been sold since. */
const GAIN_MEMORY_MS = 10 * 60_000;

export const NO_CHANGES: HoldingChanges = { gained: [], lost: [] };

export const holdingsStore: StoreApi<HoldingChanges> = createStore(() => NO_CHANGES);

/** As a query's `meta`, has it refetched whenever a remote announces a change. */
export const FOLLOWS_HOLDINGS = { followsHoldings: true };

export function followsHoldings(query: Query): boolean {
  return query.meta?.followsHoldings === true;
}

/** Tells every remote that the wallet's NFTs changed or, with no argument, its tokens. */
export function announceHoldings({ gained = [], lost = [] }: Partial<HoldingChanges> = {}): void {
  const replaced = new Set([...lost, ...gained.map(({ assetId }) => assetId)]);
  holdingsStore.setState((known) => ({
    gained: [...gained, ...known.gained.filter(({ assetId }) => !replaced.has(assetId))],
    lost: [...known.lost.filter((assetId) => !replaced.has(assetId)), ...lost],
  }));
  if (gained.length > 0) setTimeout(() => forget(gained), GAIN_MEMORY_MS);
}

function forget(nfts: readonly GainedNft[]): void {
  holdingsStore.setState(({ gained }) => ({ gained: gained.filter((nft) => !nfts.includes(nft)) }));
}

/** Lay these over what the index lists. */
export function useHoldingChanges(): HoldingChanges {
  return useStore(holdingsStore);
}
