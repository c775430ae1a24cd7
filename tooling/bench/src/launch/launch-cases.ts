import type { Database } from '@bananas/backend/database/database';
import { type Measure, withUnit } from '../measure';
import {
  askToWithdraw,
  breed,
  follow,
  type Outcome,
  payForBreed,
  signIn,
  spreadOver,
  withdraw,
} from './play';
import { type Player, WaxGame } from './wax-game';

/** The full rush lasts a minute. A shorter one has as many players a second. */
export const RUSH_SECONDS = 60;
const WITHDRAWALS_A_SECOND = 5;
const BREEDS_A_SECOND = 100 / 60;
/** Twice as often as the staking panel reads the stakes. */
const LIST_POLL_MS = 30_000;

async function playRush(game: WaxGame, seconds: number): Promise<[Outcome[], Outcome[]]> {
  const withdrawers = await game.addPlayers(seconds * WITHDRAWALS_A_SECOND);
  const breeders = await game.addPlayers(seconds * BREEDS_A_SECOND, { isBreeder: true });
  await game.warmUp();
  return game.withWorker(() =>
    Promise.all([
      spreadOver(game, seconds, withdrawers, (player) => withdraw(game, player)),
      spreadOver(game, seconds, breeders, (player) => breed(game, player)),
    ]),
  );
}

export function slowestToBlock(game: WaxGame, outcomes: readonly Outcome[]): number {
  return Math.max(
    ...outcomes.map(({ startedAt, item }) =>
      item?.state === 'done' ? game.secondsToBlock(startedAt, item.txid) : Infinity,
    ),
  );
}

export function countRequests({
  world,
  historyRequests,
}: WaxGame): Pick<Measure, 'value' | 'detail'> {
  const { total, byKind, rateLimited } = world.nodeRequests;
  const counts = { ...byKind, history: historyRequests, 'answered 429': rateLimited };
  const parts = Object.entries(counts).map(([kind, count]) => withUnit(count, kind));
  return { value: total + historyRequests, detail: parts.join(', ') };
}

export function countRefusals({ refusals, calls }: WaxGame): Pick<Measure, 'value' | 'detail'> {
  const example = refusals[0] ? `, such as ${JSON.stringify(refusals[0].body)}` : '';
  return { value: refusals.length, detail: `of ${withUnit(calls, 'calls')}${example}` };
}

export async function measureRush(db: Database, seconds = RUSH_SECONDS): Promise<Measure[]> {
  const game = new WaxGame(db);
  const [withdrawals, breeds] = await playRush(game, seconds);
  return [
    { name: 'Rush: calls refused', target: 0, ...countRefusals(game) },
    { name: 'Rush: slowest withdrawal, s', target: 90, value: slowestToBlock(game, withdrawals) },
    { name: 'Rush: slowest child, s', target: 240, value: slowestToBlock(game, breeds) },
    { name: 'Rush: node requests', target: 3000, ...countRequests(game) },
  ];
}

export async function measureEmptyTreasury(
  db: Database,
  seconds = RUSH_SECONDS,
): Promise<Measure[]> {
  const game = new WaxGame(db);
  game.world.faults.set({ treasury_empty: true });
  const [withdrawals] = await playRush(game, seconds);
  const start = Math.min(...withdrawals.map(({ startedAt }) => startedAt));
  const refunds = withdrawals.map(({ item, endedAt }) =>
    item?.state === 'failed' ? (endedAt - start) / 1000 : Infinity,
  );
  const misled = withdrawals.filter(
    ({ notices }) => notices.size === 0 || [...notices].some((text) => !text.includes('treasury')),
  );
  return [
    { name: 'Empty treasury: last refund, s', target: 360, value: Math.max(...refunds) },
    { name: 'Empty treasury: players given another reason', target: 0, value: misled.length },
    { name: 'Empty treasury: node requests', ...countRequests(game) },
  ];
}

export async function measureOutage(db: Database): Promise<Measure[]> {
  const game = new WaxGame(db);
  const player = await game.addPlayer();
  await game.warmUp();
  game.world.faults.set({ drop_broadcast: true });
  const id = await askToWithdraw(game, player);
  game.world.faults.clear();
  game.time.skip(5 * 60_000);

  const back = game.time.now();
  const { item, endedAt } = await game.withWorker(() => follow(game, player, id, back));
  return [
    {
      name: 'Dropped, worker down 5 min: final after, s',
      target: 300,
      value: item?.state === 'done' ? (endedAt - back) / 1000 : Infinity,
      detail: withUnit(game.world.nodeRequests.byKind.get_block ?? 0, 'block reads'),
    },
  ];
}

export async function measureHopelessMint(db: Database): Promise<Measure[]> {
  const game = new WaxGame(db);
  const player = await game.addPlayer({ isBreeder: true });
  await game.warmUp();
  await payForBreed(game, player);
  game.world.faults.set({ minter_out_of_cpu: true });
  await game.withWorker(() => game.time.sleep(3_600_000));

  const [job] = await db.query<{ signings: number }>('select signings from game.jobs');
  if (!job) throw new Error('The breed never came to its mint');
  return [
    {
      name: 'A mint that cannot land: block reads in its first hour',
      target: 1430,
      value: game.world.nodeRequests.byKind.get_block ?? 0,
      detail: withUnit(job.signings, 'tries'),
    },
  ];
}

/** Each signs in and breeds, on a page that also reads the totals and polls the stakes. */
export async function measureOneAddress(
  db: Database,
  count = 200,
  settings: Record<string, string> = {},
): Promise<Measure[]> {
  const game = new WaxGame(db, settings);
  const players = await game.addPlayers(count, { isBreeder: true, address: 'one address' });
  await game.warmUp();

  async function visit(player: Player): Promise<Outcome> {
    const stranger = { ...player, token: '' };
    const page = { isOpen: true };
    async function pollStakes(): Promise<void> {
      await game.call(stranger, 'staking', { action: 'totals' });
      while (page.isOpen) {
        await game.call(stranger, 'staking', { action: 'list', owner: player.name });
        await game.time.sleep(LIST_POLL_MS);
      }
    }
    const bred = signIn(game, player).then((known) => breed(game, known));
    return (await Promise.all([bred.finally(() => (page.isOpen = false)), pollStakes()]))[0];
  }

  const breeds = await game.withWorker(() => spreadOver(game, RUSH_SECONDS, players, visit));
  const name = `${count} breeders behind one address`;
  return [
    { name: `${name}: calls refused`, target: 0, ...countRefusals(game) },
    { name: `${name}: slowest child, s`, target: 240, value: slowestToBlock(game, breeds) },
  ];
}
