import { ActivityAnswer, type ActivityItem } from '@bananas/domain/wire/activity';
import { OpenAnswer } from '@bananas/breeding/contract/orders';
import type { Signed, ToSign } from '@bananas/domain/wire/signing';
import { ChallengeAnswer, TokenAnswer } from '@bananas/domain/wire/wallet-auth';
import { WithdrawAnswer } from '@bananas/domain/wire/withdraw';
import { deriveKey } from '@bananas/sandbox/chain/accounts';
import { signActions } from '@bananas/sandbox/world/sign-actions';
import { Serializer } from '@wharfkit/antelope';
import * as v from 'valibot';
import type { Player, WaxGame } from './wax-game';

const PATIENCE_MS = 20 * 60_000;
/** How long a person takes to approve in the wallet, and how long the wallet's transaction lasts. */
const APPROVAL_MS = 3000;
const LIFETIME_SECONDS = 120;

const SentOrder = v.object({ step: v.literal('done') });

/** How one withdrawal or breed went, as its player's polls told. */
export interface Outcome {
  startedAt: number;
  endedAt: number;
  /** When a breed's result was first told, with its mint sent. */
  sentAt?: number | undefined;
  /** Undefined when it was refused or never ended. */
  item: ActivityItem | undefined;
  notices: Set<string>;
}

export function sign({ world }: WaxGame, { name }: Player, action: ToSign): Signed {
  const signed = signActions(world.chain, [action], [deriveKey(name)], LIFETIME_SECONDS);
  const { signatures, ...transaction } = Serializer.objectify(signed);
  return { transaction, signatures };
}

/** Polls as the browser does, until the item is final or has failed. */
export async function follow(
  game: WaxGame,
  player: Player,
  id: string | undefined,
  startedAt: number,
): Promise<Outcome> {
  const notices = new Set<string>();
  let sentAt: number | undefined;
  while (id !== undefined && game.time.now() - startedAt < PATIENCE_MS) {
    const { status, body } = await game.call(player, 'activity', { ids: [id] });
    const answer = status === 200 ? v.parse(ActivityAnswer, body) : undefined;
    const item = answer?.items.find((each) => each.id === id);
    if (item?.notice) notices.add(item.notice);
    if (v.is(SentOrder, item?.detail)) sentAt ??= game.time.now();
    if (item?.state === 'done' || item?.state === 'failed') {
      return { startedAt, endedAt: game.time.now(), sentAt, item, notices };
    }
    await game.time.sleep(answer?.poll_after_ms ?? 5000);
  }
  return { startedAt, endedAt: Infinity, item: undefined, notices };
}

/** Gives the withdrawal's id, unless it was refused. */
export async function askToWithdraw(game: WaxGame, player: Player): Promise<string | undefined> {
  const payload = { waxTo: player.name, amount: 60, request_id: 'withdrawal' };
  const answer = v.safeParse(WithdrawAnswer, (await game.call(player, 'withdraw', payload)).body);
  return answer.success ? answer.output.id : undefined;
}

/** Opens a breed and pays for it. `id` is the order's, unless it was refused. */
export async function payForBreed(
  game: WaxGame,
  player: Player,
): Promise<{ id: string | undefined; paidAt: number }> {
  const [parentA, parentB] = player.nfts;
  const order = { action: 'open', kind: 'breed', parentA, parentB, request_id: 'order' };
  const opened = v.safeParse(OpenAnswer, (await game.call(player, 'orders', order)).body);
  if (!opened.success || !opened.output.to_sign) return { id: undefined, paidAt: game.time.now() };

  await game.time.sleep(APPROVAL_MS);
  const { order_id, to_sign } = opened.output;
  const paidAt = game.time.now();
  const signed = sign(game, player, to_sign);
  const payment = { to: player.name, parentA, parentB, order_id, signed, request_id: 'payment' };
  const { status } = await game.call(player, 'mint-banana', payment);
  return { id: status < 300 ? order_id : undefined, paidAt };
}

export async function withdraw(game: WaxGame, player: Player): Promise<Outcome> {
  const startedAt = game.time.now();
  return follow(game, player, await askToWithdraw(game, player), startedAt);
}

export async function breed(game: WaxGame, player: Player): Promise<Outcome> {
  const { id, paidAt } = await payForBreed(game, player);
  return follow(game, player, id, paidAt);
}

/** The same player with a token that the backend gave for a signed proof, or with none. */
export async function signIn(game: WaxGame, player: Player): Promise<Player> {
  const stranger = { ...player, token: '' };
  const account = player.name;
  const asked = await game.call(stranger, 'wallet-auth', { action: 'challenge', account });
  if (!v.is(ChallengeAnswer, asked.body)) return stranger;
  const signed = sign(game, player, asked.body.to_sign);
  const { body } = await game.call(stranger, 'wallet-auth', { action: 'verify', account, signed });
  return v.is(TokenAnswer, body) ? { ...player, token: body.token } : stranger;
}

/** Has each player start at an even step through `seconds`. */
export function spreadOver<Result>(
  { time }: WaxGame,
  seconds: number,
  players: readonly Player[],
  play: (player: Player) => Promise<Result>,
): Promise<Result[]> {
  const stepMs = (seconds * 1000) / players.length;
  return Promise.all(
    players.map(async (player, place) => {
      await time.sleep(place * stepMs);
      return play(player);
    }),
  );
}
