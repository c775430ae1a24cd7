import { findMigrations } from '@bananas/build/server-files';
import type { Database } from '@bananas/backend/database/database';
import { migrate } from '@bananas/backend/database/migrate';
import { errorMessage } from '@bananas/domain/errors';
import { FIRST_RULES } from '@bananas/domain/rules/first-rules';
import { DAY_SECONDS } from '@bananas/domain/time';
import { answerEveryone, checkResend, drain } from './calm-down';
import { readChainFacts } from '../checks/chain-facts';
import { checkLedger } from '../checks/check-ledger';
import { checkOrders } from '../checks/check-orders';
import { checkRewards } from '../checks/check-rewards';
import { checkRoulette } from '../checks/check-roulette';
import { checkWithdrawals } from '../checks/check-withdrawals';
import { Game } from '../game';
import { passTime, takeStock } from '../pass-time';
import { burn, sell } from '../play/chain-actions';
import * as orders from '../play/order-actions';
import { createPlayers } from '../play/players';
import { burnAgain, playRoulette } from '../play/roulette-actions';
import { changeRules } from '../play/rules-actions';
import { claim, list, stake, stakeThese, unstake } from '../play/staking-actions';
import { withdraw } from '../play/withdraw-actions';
import type { Player, Story } from '../story';
import { createTallies, type Tallies } from '../tally';
import { Weather } from '../weather';

type Action = (game: Game, story: Story, player: Player) => Promise<void> | void;

const ACTIONS: [number, Action][] = [
  [22, claim],
  [18, stake],
  [8, unstake],
  [10, list],
  [16, sell],
  [2, burn],
  [6, withdraw],
  [5, orders.buy],
  [4, orders.buyFromBalance],
  [4, orders.payLate],
  [5, orders.pollOrder],
  [0.6, orders.payAgain],
  [5, orders.reusePayment],
  [2, orders.broadcastOwnPayment],
  [1.5, orders.payFromWallet],
  [0.5, orders.refundJob],
  [1, changeRules],
  [4, playRoulette],
  [1, burnAgain],
];

/** A sender who got no answer tries again, or an old request turns up once more. */
async function resend(game: Game): Promise<void> {
  const call = game.unanswered.shift() ?? game.random.pick(game.sent.slice(-100));
  if (call) await game.repeat(call);
}

async function wait(game: Game, story: Story, weather: Weather): Promise<void> {
  const { random } = game;
  const seconds = random.chance(0.02) ? random.between(10, 60) : random.between(1, 4) * game.pace;
  const leap = random.chance(0.1) ? random.between(1, 10 * DAY_SECONDS) : 0;
  await passTime(game, story, seconds, seconds + leap);
  weather.clear();
}

async function playAmongFaults(game: Game, story: Story, operations: number): Promise<void> {
  const { random, scheduler, tallies } = game;
  const weather = new Weather(game);
  const play = async (): Promise<void> => {
    const player = random.pick(story.players);
    if (player) await random.weighted(ACTIONS)(game, story, player);
  };

  scheduler.isHostile = true;
  while (tallies.operations.total < operations) {
    await random.weighted<() => Promise<void> | void>([
      [100, play],
      [20 * scheduler.pausedCount, () => scheduler.resumeOne()],
      [12, () => wait(game, story, weather)],
      [5, () => game.runWorker()],
      [4, () => resend(game)],
      [4, () => weather.strike()],
    ])();
  }
  scheduler.isHostile = false;
  weather.clear(Infinity);
}

async function run(game: Game, operations: number): Promise<void> {
  const story: Story = {
    players: await createPlayers(game),
    stakes: new Map(),
    credits: [],
    departures: [],
    withdrawals: [],
    orders: [],
    rules: [{ ...FIRST_RULES, version: 1 }],
    draws: [],
    heads: new Map(),
  };
  await drain(game, story);
  for (const player of story.players) {
    await stakeThese(game, player, game.world.assetsOf(player.name).slice(4));
  }
  await playAmongFaults(game, story, operations);

  await answerEveryone(game);
  // By then the chain has confirmed every stake again, whatever the index left out.
  await passTime(game, story, 1, DAY_SECONDS + 1);
  await drain(game, story);
  await checkResend(game, story);
  await takeStock(game, story);
  game.tallies.routine.add('node answered 429', game.world.nodeRequests.rateLimited);
  const facts = readChainFacts(game.world);
  for (const check of [checkWithdrawals, checkOrders, checkRoulette, checkRewards, checkLedger]) {
    await check(game, story, facts);
  }
}

/** Plays one game from an empty schema, and throws if any guarantee is broken. */
export async function runSeed(db: Database, seed: number, operations: number): Promise<Tallies> {
  await db.transaction((tx) =>
    tx.script('drop schema if exists game, supabase_migrations cascade'),
  );
  await migrate(db, findMigrations());
  const tallies = createTallies();
  try {
    await run(new Game(seed, db, tallies), operations);
  } catch (cause) {
    const again = `npm run simulate -- --seed ${seed} --games 1 --operations ${operations}`;
    throw new Error(`Seed ${seed} failed: ${errorMessage(cause)}\nRepeat it: ${again}`, { cause });
  }
  return tallies;
}
