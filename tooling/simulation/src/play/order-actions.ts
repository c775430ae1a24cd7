import assert from 'node:assert/strict';
import { askRefund } from '@bananas/backend/outbox/jobs';
import { CHILD_TEMPLATES, PASS_TEMPLATE } from '@bananas/domain/nfts/templates';
import { MintAnswer, OpenAnswer, OrderAnswer, type Order } from '@bananas/breeding/contract/orders';
import type { Pay } from '@bananas/domain/wire/order';
import { broadcastSigned } from '@bananas/sandbox/wallets/broadcast-signed';
import * as v from 'valibot';
import type { Game } from '../game';
import type { OrderStory, Payment, Player, Story } from '../story';
import { sign } from './players';
import { claim } from './staking-actions';

export function describeDraw({ outcome, rarity, proof, balance_proof }: Order): string {
  return JSON.stringify([outcome, rarity, proof ?? balance_proof]);
}

function note(story: OrderStory, order: Order): void {
  const { step, outcome, asset_id } = order;
  story.assetId ??= asset_id ?? undefined;
  story.isOver ||= step === 'done' || step === 'expired' || step === 'refunded';
  if (outcome === null) return;
  const drawn = describeDraw(order);
  assert.equal(drawn, (story.outcome ??= drawn), `Order ${story.id} was drawn again`);
}

function unfinished({ random }: Game, { orders }: Story): OrderStory | undefined {
  return random.pick(orders.filter(({ isOver }) => !isOver).slice(-6));
}

/** Undefined when it is refused, or while no answer has come. */
async function open(
  game: Game,
  story: Story,
  { player, parents }: Pick<OrderStory, 'player' | 'parents'>,
  { isSecond = false, pay: from = 'wallet' }: { isSecond?: boolean; pay?: Pay } = {},
): Promise<OrderStory | undefined> {
  let order: OrderStory | undefined;
  const seen =
    !isSecond && game.random.chance(0.2) ? game.random.pick(story.rules) : story.rules.at(-1);
  assert.ok(seen);
  await game.send({
    label: parents ? 'open a breed' : 'open a pass',
    name: 'orders',
    token: player.token,
    payload: {
      action: 'open',
      kind: parents ? 'breed' : 'pass',
      ...parents,
      rules_version: seen.version,
      another: isSecond,
      pay: from,
    },
    onReply({ status, body }) {
      if (status !== 200) return;
      const { order_id: id, to_sign: toSign, commitment } = v.parse(OpenAnswer, body);
      const opened = { id, player, parents, seen, commitment, toSign, playerSeeds: [] };
      if (!order) story.orders.push((order = opened));
      assert.equal(id, order.id, 'A repeated request opened a second order');
    },
  });
  return order;
}

/** A signature, or for an order that is paid from the balance a seed. */
function newPayment(game: Game, { player, toSign }: OrderStory): Payment {
  if (toSign) return { signed: sign(game, player.name, toSign) };
  return { player_seed: String(game.random.between(0, 1e9)).padStart(64, 'f') };
}

async function pay(
  game: Game,
  order: OrderStory,
  label = 'pay',
  payment = newPayment(game, order),
): Promise<void> {
  const { id: order_id, player, parents } = order;
  order.payment = payment;
  if ('player_seed' in payment) order.playerSeeds.push(payment.player_seed);
  await game.send({
    label,
    name: parents ? 'mint-banana' : 'mint-breed-pass',
    token: player.token,
    payload: { to: player.name, ...parents, order_id, ...payment },
    onReply({ status, body }) {
      if (status < 300) note(order, v.parse(MintAnswer, body).order);
    },
  });
}

/** Mostly a pass while it has none, and then a breed; sometimes of NFTs that cannot breed. */
export async function buy(game: Game, story: Story, player: Player, from?: Pay): Promise<void> {
  const { random, world } = game;
  const held = world.assetsOf(player.name);
  const among = (templates: unknown[]): string[] =>
    held.filter((id) => templates.includes(world.templateOf(id)));
  const isCareless = random.chance(0.1);
  const wantsPass = !isCareless && among([PASS_TEMPLATE]).length === 0;
  const [parentA, parentB] = random.some(
    isCareless ? held : among(Object.values(CHILD_TEMPLATES)),
    3,
  );
  const parents = !wantsPass && parentA && parentB ? { parentA, parentB } : undefined;
  const order = await open(game, story, { player, parents }, { pay: from ?? 'wallet' });
  if (order) await pay(game, order, order.toSign ? 'pay' : 'pay from the balance');
}

/** As the page does it: pending rewards are claimed first. */
export async function buyFromBalance(game: Game, story: Story, player: Player): Promise<void> {
  await claim(game, story, player);
  await buy(game, story, player, 'balance');
}

/** Pays for an order whose opening was answered only after a pause or a repeat. */
export async function payLate(game: Game, story: Story): Promise<void> {
  const order = story.orders.slice(-6).find(({ payment }) => !payment);
  if (order) await pay(game, order);
}

/** Signs or seeds afresh for an order that may well have a payment already. */
export async function payAgain(game: Game, story: Story): Promise<void> {
  const order = unfinished(game, story);
  if (order) await pay(game, order, 'pay again');
}

/** Orders the same goods again, and offers the first order's payment for them. */
export async function reusePayment(game: Game, story: Story): Promise<void> {
  const first = game.random.pick(
    story.orders.filter(({ payment, toSign }) => payment && toSign).slice(-4),
  );
  if (!first?.payment) return;
  const second = await open(game, story, first, { isSecond: true });
  if (second) await pay(game, second, 'reuse a payment', first.payment);
}

export async function pollOrder(game: Game, story: Story): Promise<void> {
  const order = unfinished(game, story);
  if (!order) return;
  await game.send({
    label: 'look at an order',
    name: 'orders',
    token: order.player.token,
    payload: { action: 'get', order_id: order.id },
    onReply({ status, body }) {
      if (status === 200) note(order, v.parse(OrderAnswer, body).order);
    },
  });
}

/** The signer holds the same bytes as the backend, and may send them too, even after a refusal. */
export async function broadcastOwnPayment({ db, world, random, tallies }: Game): Promise<void> {
  const live = await db.query<{ signatures: string[]; packed_trx: string }>(
    `select packed->'signatures' as signatures, packed->>'packedTrx' as packed_trx
     from game.broadcasts where state = 'live' and order_id is not null and not accepted
     order by txid`,
  );
  if (live.length === 0) return;
  tallies.operations.add('broadcast own payment');
  const init = { method: 'POST', body: JSON.stringify(random.pick(live)) };
  await world.fetch(`${world.chainHosts.at(-1)}/v1/chain/send_transaction`, init);
}

/** The wallet sends the payment by itself, and the site may never get to hand it in. */
export async function payFromWallet(game: Game, story: Story): Promise<void> {
  const first = game.random.pick(story.orders.slice(-6));
  const order = first && (await open(game, story, first, { isSecond: true }));
  if (!order?.toSign) return;
  game.tallies.operations.add('pay from the wallet');
  const signed = sign(game, order.player.name, order.toSign);
  order.payment = { signed };
  await broadcastSigned(game.world, signed);
  if (game.random.chance(0.5)) await pay(game, order, 'pay', { signed });
}

/** The operator gives up on a job, whatever it has in flight. */
export async function refundJob({ db, random, tallies }: Game): Promise<void> {
  const pending = `select id from game.jobs where state = 'pending' and kind <> 'burn' order by id`;
  const job = random.pick(await db.query<{ id: string }>(pending));
  if (!job) return;
  tallies.operations.add('ask for a refund');
  await askRefund(db, job.id);
}
