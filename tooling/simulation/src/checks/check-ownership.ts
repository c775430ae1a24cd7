import assert from 'node:assert/strict';
import type { Game } from '../game';
import type { Credit, StakeStory, Story } from '../story';
import type { ChainFacts, NftTransfer } from './chain-facts';

/** A node shows a purchase at once, and a producer takes it within so many blocks. */
const LANDING_BLOCKS = 8;
/** A host counts as current while it is up to 30 s behind. */
const MOST_HOST_LAG_BLOCKS = 61;

export interface HeldStake extends StakeStory {
  id: string;
  nft_id: string;
  owner: string;
  template_id: number;
  staked_block: number;
  credits: Credit[];
}

/** No call pays past a sale that the chain shows: the NFT must be back, or the sale seconds old. */
function checkCredits(story: Story, stake: HeldStake, sale: NftTransfer): void {
  const { id, nft_id, owner, credits } = stake;
  for (const { at } of credits.filter((credit) => credit.at > sale.at)) {
    const mayBeBack = story.departures.some(
      (each) => each.from !== owner && each.nftIds.includes(nft_id) && each.at >= sale.at,
    );
    const headBefore = [...story.heads].findLast(([second]) => second < at)?.[1] ?? 0;
    const isUnseen = headBefore <= sale.block + MOST_HOST_LAG_BLOCKS;
    assert.ok(mayBeBack || isUnseen, `Stake ${id} was credited while the chain showed its sale`);
  }
}

/** The time up to which a stake earns, by the transactions that the chain kept. */
export function checkOwnership(
  game: Game,
  story: Story,
  facts: ChainFacts,
  stake: HeldStake,
): number {
  const { id, nft_id, owner, staked_block, credits, openedAt, closedAt } = stake;
  const endsAt = (time: number): number => {
    assert.ok(closedAt !== undefined, `Stake ${id} is active though its NFT is not in the wallet`);
    return Math.max(time, openedAt);
  };
  const transfers = facts.nftTransfers.get(nft_id) ?? [];
  const isLate = ({ block, at }: NftTransfer): boolean => block > staked_block && at > openedAt;
  const isLanding = ({ from, to, block }: NftTransfer): boolean =>
    to === owner && (from === null || block <= staked_block + LANDING_BLOCKS);
  const first = transfers.find((each) =>
    each.from === owner ? each.block > staked_block : isLate(each) && !isLanding(each),
  );
  const before = first ? transfers.slice(0, transfers.indexOf(first)) : transfers;
  const arrival = before.at(-1);

  // A fork, or a node that was behind, can let an NFT be staked that its staker does not hold.
  if (arrival?.to !== owner || game.world.templateOf(nft_id) !== stake.template_id) {
    return endsAt(openedAt);
  }
  const unstake = credits.find(({ isUnstake }) => isUnstake);
  const unstakedAt = unstake && Math.max(unstake.at, ...paidTimes(credits));
  // Its mint was dropped, and the stake was over before the mint was sent again.
  if (!unstake && closedAt !== undefined && isLate(arrival) && closedAt <= arrival.at) {
    return openedAt;
  }
  if (first) {
    checkCredits(story, stake, first);
    return endsAt(Math.min(first.at, unstakedAt ?? Infinity));
  }
  assert.ok(unstake || closedAt === undefined, `Stake ${id} was ended though its NFT never left`);
  return unstakedAt ?? game.now;
}

function paidTimes(credits: readonly Credit[]): number[] {
  return credits.filter(({ units }) => units > 0n).map(({ at }) => at);
}
