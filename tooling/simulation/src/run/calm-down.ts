import assert from 'node:assert/strict';
import { DAY_SECONDS } from '@bananas/domain/time';
import type { Game } from '../game';
import { passTime } from '../pass-time';
import { claim } from '../play/staking-actions';
import { withdrawUnits } from '../play/withdraw-actions';
import type { Story } from '../story';

const MOST_ROUNDS = 200;
const ROUND_SECONDS = 8;

const UNFINISHED = `
  select 'job ' || id as what from game.jobs where state = 'pending'
  union all select 'fees' from game.balances where account = '@fees' and balance > 0
  union all select 'order ' || id from game.orders where state in ('paying', 'paid')
  union all select 'broadcast ' || txid from game.broadcasts where state = 'live'
  union all select 'stake ' || id from game.stakes where ended_at is null and (verify_block is not null or confirmed_at < $2)`;

/** Runs the worker alone until all is final and followed, and nothing is left for it to do. */
export async function drain(game: Game, story: Story): Promise<void> {
  const { db, world } = game;
  let left: unknown[] = [];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    await passTime(game, story, ROUND_SECONDS * game.pace);
    await game.runWorker();
    left = await db.query(
      `${UNFINISHED} union all select 'transfers' from game.transfer_follower where reached_block < $1`,
      [world.chain.transactions.at(-1)?.block, game.now - DAY_SECONDS],
    );
    if (left.length === 0) return;
  }
  assert.fail(`Work is left with no fault on: ${JSON.stringify(left)}`);
}

/** Lets paused processes end, and has every sender who got no answer ask again. */
export async function answerEveryone(game: Game): Promise<void> {
  while (game.scheduler.pausedCount > 0) await game.scheduler.resumeOne();
  for (const call of game.unanswered.splice(0)) await game.deliver(call);
}

/** Signing afresh after each expiry would balance the books too, but slowly. So this asks outright. */
export async function checkResend(game: Game, story: Story): Promise<void> {
  // A short game may end before anyone has claimed a whole token.
  for (const player of story.players) await claim(game, story, player);
  const [richest] = await game.db.query<{ account: string }>(
    'select account from game.account_balances order by balance desc, account limit 1',
  );
  const player = story.players.find(({ name }) => name === richest?.account);
  assert.ok(player, 'Nobody earned anything');
  game.world.faults.set({ drop_broadcast: true });
  const { answer } = await withdrawUnits(game, story, player, 0n);
  game.world.faults.clear();
  await drain(game, story);
  const hasLanded = game.world.chain.byId.has(answer?.txid ?? '');
  assert.ok(hasLanded, 'A dropped payout was not sent again as the same transaction');
}
