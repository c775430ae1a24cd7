import assert from 'node:assert/strict';
import { sumUnits } from '@bananas/domain/money/amount';
import { ListAnswer } from '@bananas/staking/contract/staking';
import * as v from 'valibot';
import type { Game } from '../game';
import type { StakeStory, Story } from '../story';
import type { ChainFacts } from './chain-facts';
import { checkOwnership, type HeldStake } from './check-ownership';
import { createRewardModel, EARNERS, type Earner } from './reward-model';
import { stakingSettings } from '@bananas/staking/server';

/** 5,000,000 in the coming month, half of that in the next, and so on. */
const PARENTS_CAN_SHARE = 10_000_000n * 100_000_000n;
const LOCK_SECONDS = 30 * 24 * 3600;

interface Stake extends HeldStake {
  paid: bigint;
  overpaid: bigint;
  earner: Earner;
}

async function readStakes({ db }: Game, story: Story): Promise<Stake[]> {
  const rows = await db.query<Omit<Stake, keyof StakeStory | 'earner' | 'credits'>>(
    `select id::text, nft_id, owner, template_id, staked_block, paid, overpaid from game.stakes
     order by stakes.id`,
  );
  return rows.map((row) => {
    const [seen, earner] = [story.stakes.get(row.id), EARNERS.get(row.template_id)];
    assert.ok(seen && earner, `Stake ${row.id} is of an NFT that cannot be staked`);
    assert.ok(row.staked_block <= (story.heads.get(seen.openedAt) ?? 0), 'A stake is post-dated');
    const credits = story.credits.filter(({ stakeId }) => stakeId === row.id);
    return { ...row, ...seen, earner, credits };
  });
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
  const stakes = await readStakes(game, story);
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
  const cutShort = new Set<string>();
  let committed = 0n;
  let parentsCanEarn = 0n;
  for (const stake of stakes) {
    const { id, nft_id, earner, openedAt: start, closedAt, paid, overpaid, credits } = stake;
    const { age, closedAt: freeSince } = lastOf.get(nft_id) ?? { age: 0, closedAt: 0 };
    assert.ok(freeSince <= start, `NFT ${nft_id} was staked twice at once`);
    const isEarly = credits.some(({ at, isUnstake }) => isUnstake && at - start < LOCK_SECONDS);
    assert.ok(!isEarly, `Stake ${id} broke its lock`);

    const earned = paid - overpaid + (pending.get(id) ?? 0n);
    const end = checkOwnership(game, story, facts, stake);
    const exact = earns(earner, { start, end, age });
    // The backend's rate has 18 digits, which can cost a stake its very last unit.
    assert.ok(
      earned === exact || earned === exact - 1n,
      `Stake ${id} earned ${earned}, not ${exact}`,
    );

    const hasLeft = closedAt !== undefined && !credits.some(({ isUnstake }) => isUnstake);
    const told = sumUnits(credits.map(({ units }) => units));
    // When an NFT's earlier stake is cut short, it halves later, and the worker credits the difference.
    const isToppedUp = hasLeft || cutShort.has(nft_id);
    assert.ok(
      isToppedUp ? told <= paid : told === paid,
      `Stake ${id} paid ${paid} but said ${told}`,
    );

    const after = { start: now, end: Infinity, age: age + end - start };
    lastOf.set(nft_id, { age: after.age, closedAt: closedAt ?? Infinity });
    committed += earned;
    const most = closedAt === undefined ? earns({ ...earner, isParent: false }, after) : 0n;
    if (earner.isParent) parentsCanEarn += most;
    else committed += most;
    if (overpaid > 0n) {
      cutShort.add(nft_id);
      tallies.outcomes.add('stakes with an overpayment to take back');
    }
    tallies.outcomes.add(hasLeft ? 'stakes ended by a sale, burn or fork' : 'other stakes');
  }
  committed += parentsCanEarn < PARENTS_CAN_SHARE ? parentsCanEarn : PARENTS_CAN_SHARE;
  assert.ok(
    committed <= stakingSettings(game.backend.deps.settings).REWARD_POOL,
    'Commitments passed the pool',
  );
}
