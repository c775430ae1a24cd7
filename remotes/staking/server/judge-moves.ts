import type { Trace } from '@bananas/clients/nft-index/trace-assets';
import type { Transfer } from '@bananas/clients/nft-index/transfer-feeds';
import { LANDING_BLOCKS } from '@bananas/clients/chain/block-time';
import type { StakeRow } from './stake-row';

type Move = Pick<Transfer, 'block' | 'time' | 'to'>;

/** An hour. No fork is that deep, so the NFT of an older stake was there once. */
const FORK_REACH_BLOCKS = 7200;

export function secondOf({ time }: Pick<Transfer, 'time'>): number {
  return Math.floor(time / 1000);
}

/** The purchase of a staked NFT can land just after its stake began, and is no move of that stake. */
export function cameAfter(move: Move, stake: StakeRow): boolean {
  const isArrival = move.to === stake.owner && move.block <= stake.staked_block + LANDING_BLOCKS;
  return move.block > stake.staked_block && secondOf(move) > stake.staked_at && !isArrival;
}

/** When this transfer ends the stake: at its start, if the NFT is not the one that its owner staked. */
export function leftAt(transfer: Transfer, stake: StakeRow): number {
  const isOwn = transfer.from === stake.owner && transfer.templateId === stake.template_id;
  return isOwn ? secondOf(transfer) : stake.staked_at;
}

export interface Evidence {
  /** From each index host that answered. */
  traces: readonly Trace[];
  /** Whether the chain has just shown the NFT in the wallet, and the block up to which it showed. */
  isHeld: boolean;
  readBlock: number;
  /** Final, and followed by the worker. A later move may yet be undone. */
  followedBlock: number;
}

/** The time at which a doubted stake ends, or that it goes on, or that neither is known yet. */
export function judgeDoubt(
  stake: StakeRow,
  { traces, isHeld, readBlock, followedBlock }: Evidence,
): number | 'held' | 'unknown' {
  const [departure] = traces
    .flatMap(({ sent }) => sent)
    .filter(({ assetId, from }) => assetId === stake.nft_id && from === stake.owner)
    .filter(({ block }) => block > stake.staked_block && block <= followedBlock)
    .toSorted((a, b) => a.block - b.block || a.time - b.time);
  if (departure) return leftAt(departure, stake);

  // A host that has missed a move shows the one before it.
  const [latest] = traces
    .filter(({ indexed }) => indexed >= (stake.verify_block ?? 0))
    .map(({ indexed, assets }) => ({ indexed, nft: assets.find(({ id }) => id === stake.nft_id) }))
    .toSorted(
      (a, b) =>
        Number(!a.nft) - Number(!b.nft) ||
        (b.nft?.lastMove?.block ?? 0) - (a.nft?.lastMove?.block ?? 0) ||
        b.indexed - a.indexed,
    );
  if (!latest) return 'unknown';
  const nft = latest.nft?.templateId === stake.template_id ? latest.nft : undefined;
  if (nft?.lastMove) {
    if (nft.lastMove.block > followedBlock) return 'unknown';
    if (cameAfter({ ...nft.lastMove, to: nft.owner }, stake)) return secondOf(nft.lastMove);
  }
  if (isHeld) return 'held';

  // It is gone and has not moved since the stake began: it was never there, unless it has just left.
  // Only an index that has kept up can rule that out. A real one is always a block or two behind.
  const behind = readBlock - latest.indexed;
  const hasNotLeft =
    stake.proven_at === null
      ? behind <= LANDING_BLOCKS
      : behind <= 0 && readBlock - stake.staked_block < FORK_REACH_BLOCKS;
  return hasNotLeft && nft?.owner !== stake.owner ? stake.staked_at : 'unknown';
}
