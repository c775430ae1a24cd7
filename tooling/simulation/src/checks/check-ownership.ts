import assert from 'node:assert/strict';
import { DAY_SECONDS } from '@bananas/domain/time';
import type { Game } from '../game';
import { MAX_PROCESS_MS } from '../scheduler';
import type { Credit, StakeStory, Story } from '../story';
import type { ChainFacts, NftTransfer } from './chain-facts';

/** The worker may lag 600 blocks, and a request that saw it so may then stall until it is ended. */
const MOST_UNSEEN_BLOCKS = 600 + MAX_PROCESS_MS / 500;
/** A host counts as current while it is up to 30 s behind. */
const MOST_HOST_LAG_BLOCKS = 61;

export interface HeldStake extends StakeStory {
  id: string;
  nft_id: string;
  owner: string;
  template_id: number;
  staked_block: number;
  confirmed_at: number;
  credits: Credit[];
}

/** The backend ends a stake whose NFT it finds gone twice, though a fork dropped the first transfer. */
function wasGoneTwice({ world }: Game, { departures }: Story, stake: HeldStake): boolean {
  const { owner, nft_id, closedAt = 0 } = stake;
  const sent = departures.filter(
    ({ from, nftIds, at }) => from === owner && nftIds.includes(nft_id) && at <= closedAt,
  );
  return sent.slice(0, -1).some(({ txid }) => !world.chain.byId.has(txid));
}

/** The last time at which a host can still have shown the NFT with its seller. */
function lastSeenBy(story: Story, { nft_id, owner }: HeldStake, sale: NftTransfer): number {
  const mayBeBack = story.departures.some(
    ({ from, nftIds, at }) => from !== owner && nftIds.includes(nft_id) && at >= sale.at,
  );
  const passed = [...story.heads].find(([, head]) => head > sale.block + MOST_HOST_LAG_BLOCKS);
  return mayBeBack || !passed ? Infinity : passed[0];
}

/** Checks that a stake ended when its NFT left, and gives the times at which it may have ended. */
export function checkOwnership(
  game: Game,
  story: Story,
  facts: ChainFacts,
  stake: HeldStake,
): number[] {
  const { world } = game;
  const { id, nft_id, owner, staked_block, credits, openedAt, closedAt, confirmed_at } = stake;
  const transfers = facts.nftTransfers.get(nft_id) ?? [];
  const departures = transfers.filter(({ from, block }) => from === owner && block > staked_block);
  const listed = departures.find(({ to, block }) => to === null || !game.mayBeUnlisted(block));
  const unlisted = listed ? departures.slice(0, departures.indexOf(listed)) : departures;
  const isRightKind = world.templateOf(nft_id) === stake.template_id;

  const lastSeen = unlisted[0] ? lastSeenBy(story, stake, unlisted[0]) : Infinity;
  assert.ok(
    confirmed_at <= Math.max(lastSeen, openedAt),
    `Stake ${id} was confirmed after its sale`,
  );
  for (const { at, askedAt } of credits) {
    const final = world.chain.finalAt(story.heads.get(at) ?? Infinity);
    const unseen = final - (listed?.block ?? final);
    assert.ok(
      unseen <= MOST_UNSEEN_BLOCKS,
      `Stake ${id} was credited ${unseen} blocks after a sale`,
    );
    const isRecent = askedAt - Math.max(lastSeen, openedAt) <= DAY_SECONDS;
    assert.ok(isRecent, `Stake ${id} was credited over a day after a sale that the index left out`);
  }

  if (closedAt === undefined) {
    assert.ok(
      !listed && transfers.at(-1)?.to === owner,
      `Stake ${id} is active though its NFT left`,
    );
    assert.ok(isRightKind, `Stake ${id} has another NFT's rate`);
    return [game.now];
  }
  const unstake = credits.find(({ isUnstake }) => isUnstake);
  if (unstake) return [unstake.at];

  // Its first reading may have come from blocks that a fork then replaced.
  const wasHeld =
    isRightKind && transfers.findLast(({ block }) => block <= staked_block)?.to === owner;
  const isFoundGone = !wasHeld || unlisted.length > 0 || wasGoneTwice(game, story, stake);
  if (unlisted.length > 0) game.tallies.outcomes.add('sales that the index may have left out');
  const lastClaim = Math.max(openedAt, ...credits.map(({ at, units }) => (units > 0n ? at : 0)));
  const sales = listed ? [...unlisted, listed] : unlisted;
  return [...sales.map(({ at }) => at), ...(isFoundGone ? [confirmed_at] : [])].map((end) =>
    Math.max(end, lastClaim),
  );
}
