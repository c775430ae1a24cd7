import type { Database } from '@bananas/backend/database/database';
import { readDays } from '@bananas/backend/history/daily-play';
import { isWorkerDue } from '@bananas/backend/worker/schedule';
import { DrawAnswer } from '@bananas/roulette/contract/roulette';
import * as v from 'valibot';
import { type Measure, ratio } from '../measure';
import { countPages } from './count-pages';
import { fillYear, type YearSize } from './fill-year';
import { askToWithdraw, payForBreed, sign } from './play';
import { WaxGame } from './wax-game';

export const YEAR: YearSize = { withdrawals: 150_000, breeds: 50_000 };
/** Enough for a breed's payment and then its mint to be final. */
const ROUNDS = 40;

/** One player's withdrawal, breed and burn, as the pages that each call and round read. */
async function playAndCount(db: Database, size?: YearSize): Promise<[string, number][]> {
  const counted = countPages(db);
  // The cooldown and the daily cap each add a query over past rows.
  const game = new WaxGame(counted, { BREED_COOLDOWN_HOURS: '24', PARALLEL_REQUESTS: '1' });
  await db.query('update game.controls set daily_withdrawal_cap = 1e20');
  if (size) await fillYear(db, game.time.now(), size);
  const player = await game.addPlayer({ isBreeder: true });
  await game.warmUp();
  if (size) await db.query('vacuum analyze');
  counted.takeCount();

  const pages: [string, number][] = [];
  const call = game.call.bind(game);
  game.call = async (caller, name, body) => {
    const reply = await call(caller, name, body);
    pages.push(['action' in body ? `${name} ${String(body.action)}` : name, counted.takeCount()]);
    return reply;
  };

  const withdrawal = await askToWithdraw(game, player);
  const order = await payForBreed(game, player);
  const bet = { type: 'token', account: player.name, max: 1 };
  const drawn = await game.call(player, 'russian-roulette', bet);
  const { draw_id, to_sign } = v.parse(DrawAnswer, drawn.body);
  const signed = sign(game, player, to_sign);
  await game.call(player, 'russian-roulette', { ...bet, draw_id, signed });
  for (let round = 0; round < ROUNDS; round++) {
    await game.time.sleep(10_000);
    await game.runWorker();
    pages.push(['worker', counted.takeCount()]);
    await game.call(player, 'activity', { ids: [withdrawal, order.id, draw_id] });
  }
  if (await isWorkerDue(game.backend.deps)) throw new Error('The worker does not rest');
  pages.push(['the schedule', counted.takeCount()]);
  await askToWithdraw(game, player);
  await game.call(player, 'orders', { action: 'get', order_id: order.id });
  await game.call(player, 'orders', { action: 'list' });
  await game.call(player, 'staking', { action: 'history', owner: player.name });
  await readDays(game.backend.deps);
  pages.push(['the daily charts', counted.takeCount()]);

  const waiting = await db.query(`select from game.broadcasts where state = 'live'`);
  if (game.refusals.length > 0 || waiting.length > 0) {
    throw new Error(`The play did not finish: ${JSON.stringify(game.refusals)}`);
  }
  return pages;
}

/** For each kind of call, and the worker's round, its worst ratio of pages to the same in a new game. */
export async function measureYearOldGame(
  fresh: Database,
  old: Database,
  size = YEAR,
): Promise<Measure[]> {
  const baseline = await playAndCount(fresh);
  const worst = new Map<string, Measure>();
  for (const [place, [label, pages]] of (await playAndCount(old, size)).entries()) {
    const name = `After a year: pages read by ${label}`;
    const measure = { name, target: 3, ...ratio(pages, baseline[place]?.[1] ?? 0, 'pages') };
    if (measure.value > (worst.get(label)?.value ?? 0)) worst.set(label, measure);
  }
  return [...worst.values()];
}
