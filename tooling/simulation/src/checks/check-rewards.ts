import assert from 'node:assert/strict';
import { sumUnits } from '@bananas/domain/amount';
import { ListAnswer } from '@bananas/domain/wire/staking';
import * as v from 'valibot';
import type { World } from '../../world';
import type { Game } from '../game';
import { MAX_PROCESS_MS } from '../scheduler';
import type { Credit, StakeStory, Story } from '../story';
import type { ChainFacts, Move } from './chain-facts';
import { createRewardModel, EARNERS, type Earner } from './reward-model';

const LOCK_SECONDS = 30 * 24 * 3600;
/** The worker may lag 600 blocks, and a request that saw it so may then stall until it is ended. */
const MOST_UNSEEN_BLOCKS = 600 + MAX_PROCESS_MS / 500;

interface Row {
  id: string;
  nft_id: string;
  owner: string;
  template_id: number;
  staked_block: number;
  paid: bigint;
}

interface Stake extends Row, StakeStory {
  earner: Earner;
  credits: Credit[];
  /** The first time that the NFT left the owner after ownership was read. */
  departure: Move | undefined;
  /** A reading of its ownership came from blocks that a fork then replaced. */
  isPhantom: boolean;
}

/** The backend ends a new stake whose NFT it finds gone twice, though a fork may bring it back. */
function wasGoneTwice(stake: Row & StakeStory, { departures }: Story, { chain }: World): boolean {
  const { owner, nft_id, openedAt, closedAt = 0 } = stake;
  const [first, second] = departures.filter(
    ({ from, nftIds, at }) =>
      from === owner && nftIds.includes(nft_id) && at >= openedAt && at <= closedAt,
  );
  return !!first && !!second && !chain.byId.has(first.txid);
}

async function readStakes({ db, world }: Game, story: Story, facts: ChainFacts): Promise<Stake[]> {
  const rows = await db.query<Row>(
    `select id::text, nft_id, owner, template_id, staked_block, paid from game.stakes
     order by stakes.id`,
  );
  return rows.map((row) => {
    const [seen, earner] = [story.stakes.get(row.id), EARNERS.get(row.template_id)];
    assert.ok(seen && earner, `Stake ${row.id} is of an NFT that cannot be staked`);
    assert.ok(row.staked_block <= (story.heads.get(seen.openedAt) ?? 0), 'A stake is post-dated');
    const moves = facts.moves.get(row.nft_id) ?? [];
    const wasHeld =
      moves.findLast(({ block }) => block <= row.staked_block)?.to === row.owner &&
      world.templateOf(row.nft_id) === row.template_id;
    return {
      ...row,
      ...seen,
      earner,
      credits: story.credits.filter(({ stakeId }) => stakeId === row.id),
      departure: moves.find(({ from, block }) => from === row.owner && block > row.staked_block),
      isPhantom: !wasHeld || wasGoneTwice({ ...row, ...seen }, story, world),
    };
  });
}

/** When its earning may have ended. There are two answers only for a phantom. */
function possibleEnds(
  { credits, openedAt, closedAt, departure, isPhantom }: Stake,
  now: number,
): number[] {
  const unstake = credits.find(({ isUnstake }) => isUnstake);
  if (unstake || closedAt === undefined) return [unstake?.at ?? now];
  const lastClaim = Math.max(openedAt, ...credits.map(({ at, units }) => (units > 0n ? at : 0)));
  return [
    ...(departure ? [Math.max(departure.at, lastClaim)] : []),
    ...(isPhantom ? [lastClaim] : []),
  ];
}

function checkOwnership({ world }: Game, story: Story, facts: ChainFacts, stake: Stake): void {
  const { id, nft_id, owner, departure, credits } = stake;
  if (stake.closedAt === undefined) {
    const isHeld = !departure && facts.moves.get(nft_id)?.at(-1)?.to === owner;
    assert.ok(isHeld, `Stake ${id} is active though its NFT left`);
    assert.equal(world.templateOf(nft_id), stake.template_id, `Stake ${id} has another NFT's rate`);
  }
  for (const { at, isUnstake } of credits) {
    assert.ok(!isUnstake || at - stake.openedAt >= LOCK_SECONDS, `Stake ${id} broke its lock`);
    const final = (story.heads.get(at) ?? Infinity) - world.chain.finalityBlocks;
    const unseen = final - (departure?.block ?? final);
    assert.ok(
      unseen <= MOST_UNSEEN_BLOCKS,
      `Stake ${id} was credited ${unseen} blocks after a sale`,
    );
  }
}

async function readPending(game: Game, { players }: Story): Promise<Map<string, bigint>> {
  const pending = new Map<string, bigint>();
  for (const { name: owner } of players) {
    const { stakes } = v.parse(ListAnswer, await game.ask('staking', { action: 'list', owner }));
    for (const { id, pending_tokens_units } of stakes) pending.set(id, pending_tokens_units);
  }
  return pending;
}

/** Every stake earned what the model says, and all that they can ever earn fits in the pool. */
export async function checkRewards(game: Game, story: Story, facts: ChainFacts): Promise<void> {
  const { now, tallies } = game;
  const stakes = await readStakes(game, story, facts);
  const pending = await readPending(game, story);
  const earns = createRewardModel(
    stakes
      .filter(({ earner }) => earner.isParent)
      .flatMap(({ openedAt, closedAt = now, earner: { weight } }) => [
        { at: openedAt, weight },
        { at: closedAt, weight: -weight },
      ]),
  );

  const lastOf = new Map<string, { age: number; closedAt: number }>();
  let committed = 0n;
  for (const stake of stakes) {
    const { id, nft_id, earner, openedAt: start, closedAt, paid, credits } = stake;
    const { age, closedAt: freeSince } = lastOf.get(nft_id) ?? { age: 0, closedAt: 0 };
    assert.ok(freeSince <= start, `NFT ${nft_id} was staked twice at once`);
    checkOwnership(game, story, facts, stake);

    const earned = paid + (pending.get(id) ?? 0n);
    const exact = possibleEnds(stake, now).map((end) => ({
      end,
      units: earns(earner, { start, end, age }),
    }));
    assert.ok(exact.length > 0, `Stake ${id} was ended though its NFT never left`);
    // The backend's rate has 18 digits, which can cost a stake its very last unit.
    const match = exact.find(({ units }) => units === earned || units - 1n === earned);
    assert.ok(
      match,
      `Stake ${id} earned ${earned}, not ${exact.map(({ units }) => units).join(' or ')}`,
    );

    const isMoved = closedAt !== undefined && !credits.some(({ isUnstake }) => isUnstake);
    const told = sumUnits(credits.map(({ units }) => units));
    assert.ok(isMoved ? told <= paid : told === paid, `Stake ${id} paid ${paid} but said ${told}`);

    const after = { start: now, end: Infinity, age: age + match.end - start };
    lastOf.set(nft_id, { age: after.age, closedAt: closedAt ?? Infinity });
    committed += earned;
    if (closedAt === undefined) committed += earns({ ...earner, isParent: false }, after);
    tallies.outcomes.add(isMoved ? 'stakes ended by a sale, burn or fork' : 'other stakes');
  }
  assert.ok(committed <= game.backend.deps.settings.REWARD_POOL, 'Commitments passed the pool');
}
