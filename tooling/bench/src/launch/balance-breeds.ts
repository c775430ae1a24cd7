import type { Database } from '@bananas/backend/database/database';
import { MintAnswer, OpenAnswer } from '@bananas/breeding/contract/orders';
import { DAY_SECONDS } from '@bananas/domain/time';
import { ListAnswer } from '@bananas/staking/contract/staking';
import * as v from 'valibot';
import { type Measure, withUnit } from '../measure';
import { countRefusals, countRequests, RUSH_SECONDS, slowestToBlock } from './launch-cases';
import { breed, follow, type Outcome, spreadOver } from './play';
import { type Player, WaxGame } from './wax-game';

/** In a minute. A claim takes two more requests to a node, so fewer fit. */
const RUSHES = { 'the balance': 300, 'pending rewards': 200 };
const PRESSES = 10;
/** Until new stakes are confirmed. */
const SETTLE_MS = 300_000;
const EARNING_DAYS = 4;

/** The page's calls from the press on, with a claim beside the opening if the fee is still pending. */
export async function breedFromBalance(
  game: WaxGame,
  player: Player,
  claims: boolean,
): Promise<Outcome> {
  const { name: owner, nfts } = player;
  const [parentA, parentB] = nfts;
  const startedAt = game.time.now();
  async function claim(): Promise<void> {
    const { body } = await game.call(player, 'staking', { action: 'list', owner });
    const stake_ids = v.parse(ListAnswer, body).stakes.map(({ id }) => id);
    await game.call(player, 'staking', { action: 'claim', stake_ids });
  }
  const wanted = { action: 'open', kind: 'breed', parentA, parentB, pay: 'balance' };
  const [opened] = await Promise.all([game.call(player, 'orders', wanted), claims && claim()]);
  const order_id = v.is(OpenAnswer, opened.body) ? opened.body.order_id : undefined;
  const payment = { to: owner, parentA, parentB, order_id, player_seed: '5e'.repeat(32) };
  const { body } = await game.call(player, 'mint-banana', payment);
  const answeredAt = game.time.now();
  const answer = v.safeParse(MintAnswer, body);
  const outcome = await follow(game, player, answer.success ? order_id : undefined, startedAt);
  const isSent = answer.success && answer.output.status === 'done';
  return { ...outcome, sentAt: isSent ? answeredAt : outcome.sentAt };
}

/** Each has the fee for a breed in pending rewards. The game is then warm, and the counts begin. */
export async function addStakers(game: WaxGame, count: number): Promise<Player[]> {
  const stakers = await game.addPlayers(count, { isBreeder: true });
  await game.warmUp();
  await game.withWorker(async () => {
    await spreadOver(game, count / 2, stakers, (player) => {
      const nft_ids = player.nfts.slice(0, 2);
      return game.call(player, 'staking', { action: 'stake', owner: player.name, nft_ids });
    });
    await game.time.sleep(SETTLE_MS);
  });
  game.world.clock.advance(EARNING_DAYS * DAY_SECONDS);
  await game.warmUp();
  return stakers;
}

const secondsToResult = ({ startedAt, sentAt = Infinity }: Outcome): number =>
  (sentAt - startedAt) / 1000;

/** Collectors press one after another. Those who pay from the balance have to claim first. */
export async function measureBalanceBreed(db: Database, presses = PRESSES): Promise<Measure[]> {
  const game = new WaxGame(db);
  const signers = await game.addPlayers(presses, { isBreeder: true });
  const stakers = await addStakers(game, presses);
  const [fast = [], slow = []] = (
    await game.withWorker(() =>
      Promise.all([
        spreadOver(game, presses * 7, stakers, (player) => breedFromBalance(game, player, true)),
        spreadOver(game, presses * 7, signers, (player) => breed(game, player)),
      ]),
    )
  ).map((outcomes) => outcomes.map(secondsToResult));
  const range = (times: number[]): string =>
    `${Math.min(...times).toFixed(1)} to ${withUnit(Number(Math.max(...times).toFixed(1)), 's')}`;
  return [
    {
      name: 'Press to result: slowest from the balance / fastest from the wallet',
      target: 1 / 40,
      value: Math.max(...fast) / Math.min(...slow),
      detail: `${range(fast)} against ${range(slow)}`,
    },
  ];
}

export async function measureBalanceRush(
  db: Database,
  from: keyof typeof RUSHES,
  seconds = RUSH_SECONDS,
): Promise<Measure[]> {
  const game = new WaxGame(db);
  const count = Math.round((RUSHES[from] * seconds) / RUSH_SECONDS);
  const claims = from === 'pending rewards';
  const players = claims
    ? await addStakers(game, count)
    : await game.addPlayers(count, { isBreeder: true, balance: 1800 });
  await game.warmUp();
  const breeds = await game.withWorker(() =>
    spreadOver(game, seconds, players, (player) => breedFromBalance(game, player, claims)),
  );
  const name = `${count} breeds from ${from}`;
  return [
    { name: `${name}: calls refused`, target: 0, ...countRefusals(game) },
    { name: `${name}: slowest mint, s`, target: 60, value: slowestToBlock(game, breeds) },
    { name: `${name}: node requests`, ...countRequests(game) },
  ];
}
