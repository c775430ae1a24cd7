import type { Database } from '@bananas/backend/database/database';
import { DAY_SECONDS } from '@bananas/domain/time';
import {
  type FollowedTransfers,
  lagOf,
  MAX_LAG_BLOCKS,
} from '@bananas/staking/contract/follower-lag';
import { type Measure, withUnit } from '../measure';
import { addStakers, breedFromBalance } from './balance-breeds';
import { breed, withdraw } from './play';
import { type Player, WaxGame } from './wax-game';

const MINUTE_MS = 60_000;
const MONTH_MINUTES = (30 * DAY_SECONDS) / 60;
/** How often the owner's uptime monitor asks `health`. */
const MONITOR_MINUTES = 5;
/** Longer than any one action keeps the worker busy. */
const ACTION_MINUTES = 10;

function sum(counts: ReadonlyMap<string, number>): number {
  return [...counts.values()].reduce((total, count) => total + count, 0);
}

function listCounts(counts: ReadonlyMap<string, number>, factor = 1): string {
  return [...counts].map(([name, count]) => withUnit(count * factor, name)).join(', ');
}

/** The function calls of some whole minutes, by name. `play` starts with them, and ends within them. */
async function countCalls(
  game: WaxGame,
  minutes: number,
  play: () => Promise<unknown>,
): Promise<Map<string, number>> {
  game.billed.clear();
  await game.withWorker(() => Promise.all([play(), game.time.sleep(minutes * MINUTE_MS)]));
  return new Map(game.billed);
}

/** A game with stakes, whose daily readings of ownership are done, just after a resting round. */
async function restingGame(db: Database, stakers: number): Promise<[WaxGame, Player[]]> {
  const game = new WaxGame(db);
  const players = await addStakers(game, stakers);
  await game.withWorker(() => game.time.sleep((2 + stakers / 10) * MINUTE_MS));
  await game.time.sleep(MINUTE_MS - (game.time.now() % MINUTE_MS));
  await game.runWorker();
  return [game, players];
}

/** Nobody plays, and a monitor asks `health`. The next day's readings of ownership fall in this time. */
export async function measureIdleGame(
  db: Database,
  stakers = 200,
  minutes = 24 * 60,
): Promise<Measure[]> {
  const [game] = await restingGame(db, stakers);
  game.world.clock.advance(20 * 3600);
  let worstLag = 0;
  let alarms = 0;
  async function watch(): Promise<void> {
    for (let tick = 0; tick < minutes * 6; tick++) {
      if (tick % (MONITOR_MINUTES * 6) === 5 && !(await game.isHealthy())) alarms++;
      const rows = await game.backend.deps.db.query<FollowedTransfers>(
        'select * from game.followed_transfers',
      );
      worstLag = Math.max(worstLag, ...rows.map((row) => lagOf(row, game.time.now())));
      await game.time.sleep(10_000);
    }
  }
  const counts = await countCalls(game, minutes, watch);
  const factor = MONTH_MINUTES / minutes;
  return [
    {
      name: 'An idle game: function calls a month',
      target: 100_000,
      value: sum(counts) * factor,
      detail: listCounts(counts, factor),
    },
    { name: 'An idle game: failed answers to its monitor', target: 0, value: alarms },
    {
      name: 'An idle game: most blocks that transfers lag',
      target: MAX_LAG_BLOCKS / 2,
      value: worstLag,
    },
  ];
}

/** One player's calls and polls, and the rounds that they wake. Players who overlap share the rounds. */
export async function measureActions(db: Database): Promise<Measure[]> {
  const [game, [player]] = await restingGame(db, 1);
  if (!player) throw new Error('The game has no player');
  // The first stretch lacks the round that has just run.
  await countCalls(game, ACTION_MINUTES, async () => {});
  const atRest = sum(await countCalls(game, ACTION_MINUTES, async () => {}));
  const actions = {
    'A withdrawal': () => withdraw(game, player),
    'A breed from pending rewards': () => breedFromBalance(game, player, true),
    'A breed from the wallet': () => breed(game, player),
  };
  const measures: Measure[] = [];
  for (const [name, act] of Object.entries(actions)) {
    const counts = await countCalls(game, ACTION_MINUTES, async () => {
      if ((await act()).item?.state !== 'done') throw new Error(`${name} did not finish`);
    });
    measures.push({
      name: `${name} in an idle game: function calls added`,
      value: sum(counts) - atRest,
      detail: `${listCounts(counts)}, against ${atRest} at rest`,
    });
  }
  return measures;
}
