import assert from 'node:assert/strict';
import { offerOf } from '@bananas/breeding/contract/breeding-rules';
import { drawChild } from '@bananas/breeding/contract/draw';
import { type Order, OrderAnswer } from '@bananas/breeding/contract/orders';
import { NULL_ACCOUNT, sumUnits, toQuantity } from '@bananas/domain/money/amount';
import { PASS_TEMPLATE } from '@bananas/domain/nfts/templates';
import { commitTo, seedFor, type Unforeseen } from '@bananas/domain/orders/draw';
import type { OrderRules } from '@bananas/domain/wire/order';
import type { Game } from '../game';
import { describeDraw } from '../play/order-actions';
import type { OrderStory, Story } from '../story';
import type { ChainFacts } from './chain-facts';
import { ROULETTE_MEMO } from './check-roulette';
import * as v from 'valibot';

/** What an order was paid with, by the chain's word or the player's. */
interface Paid {
  orderId: string;
  from: string;
  units: bigint | undefined;
  unforeseen: (order: Order) => Unforeseen;
}

/** The template that the payment bought, drawn again. */
function templateBought(order: Order, offer: OrderRules, paid: Paid): number | null {
  if (order.kind === 'pass') return PASS_TEMPLATE;
  const proof = order.proof ?? order.balance_proof;
  assert.ok(proof?.salt, `Order ${order.order_id} has no proof`);
  const { seed, salt, terms } = proof;
  assert.equal(commitTo(seed), order.commitment, `Order ${order.order_id} changed its seed`);
  assert.equal(seedFor(salt, order.rules), seed, `Order ${order.order_id} changed its rules`);
  return drawChild({ seed, terms, ...paid.unforeseen(order) }, offer.chances).templateId;
}

async function findPaidOnChain({ db, world }: Game, facts: ChainFacts): Promise<Paid[]> {
  const payments = facts.transfers.filter(
    ({ from, to, memo }) =>
      to === NULL_ACCOUNT && from !== world.treasury && !memo.startsWith(ROULETTE_MEMO),
  );
  const served = await db.query<{ id: string; payment_txid: string }>(
    `select id, payment_txid from game.orders
     where state <> 'open' and feature = 'breeding' and pay = 'wallet'`,
  );
  assert.ok(served.length <= payments.length, 'An order was served without a final payment');
  return payments.map(({ txid, block, from, units }) => {
    const [own, ...others] = served.filter((order) => order.payment_txid === txid);
    assert.ok(own && others.length === 0, `The payment ${txid} has no order, or several`);
    const unforeseen = ({ draw_distance }: Order): Unforeseen => ({
      paymentTx: txid,
      blockId: world.chain.blocks.idOf(block + draw_distance),
    });
    return { orderId: own.id, from, units, unforeseen };
  });
}

/** Each has a seed that its player sent, and the treasury has burned exactly their prices. */
async function findPaidFromBalances(game: Game, story: Story, facts: ChainFacts): Promise<Paid[]> {
  const served = await game.db.query<{ id: string; price: bigint; player_seed: string }>(
    `select id, price, player_seed from game.orders where state <> 'open' and pay = 'balance'`,
  );
  const burns = facts.transfers.filter(
    ({ from, to }) => from === game.world.treasury && to === NULL_ACCOUNT,
  );
  assert.equal(
    sumUnits(burns.map(({ units = 0n }) => units)),
    sumUnits(served.map(({ price }) => price)),
    'The treasury burned more or less than orders took from balances',
  );
  return served.map(({ id, price, player_seed: playerSeed }) => {
    const told = story.orders.find((order) => order.id === id);
    assert.ok(told?.playerSeeds.includes(playerSeed), `Order ${id} has a seed that nobody sent`);
    game.tallies.outcomes.add('orders paid from the balance');
    const from = told?.player.name ?? '';
    return { orderId: id, from, units: price, unforeseen: () => ({ playerSeed }) };
  });
}

function checkAgainstStory(order: Order, told: OrderStory | undefined): void {
  // A second payment that lands for one order gets an order of its own, which no player opened.
  if (!told) return;
  const drawn = describeDraw(order);
  assert.equal(
    order.asset_id,
    told.assetId ?? order.asset_id,
    `Order ${told.id} showed another NFT`,
  );
  assert.equal(order.commitment, told.commitment, `Order ${told.id} changed its commitment`);
  assert.equal(drawn, told.outcome ?? drawn, `Order ${told.id} was drawn again`);
}

/** Every final payment has one outcome, and every mint one payment. */
export async function checkOrders(game: Game, story: Story, facts: ChainFacts): Promise<void> {
  const payments = [
    ...(await findPaidOnChain(game, facts)),
    ...(await findPaidFromBalances(game, story, facts)),
  ];
  const unclaimed = new Map(facts.mints.map((mint) => [mint.txid, mint]));

  for (const payment of payments) {
    const { token } = story.players.find(({ name }) => name === payment.from) ?? {};
    const answer = await game.ask('orders', { action: 'get', order_id: payment.orderId }, token);
    const { order } = v.parse(OrderAnswer, answer);
    const about = `Order ${order.order_id}`;
    assert.equal(
      payment.units,
      order.price_units,
      `${about} costs ${toQuantity(order.price_units)}`,
    );
    const told = story.orders.find(({ id }) => id === order.order_id);
    checkAgainstStory(order, told);
    const seen = told?.seen ?? story.rules[order.rules.version - 1];
    assert.ok(seen, `${about} is bound to rules that never were`);
    const offer = offerOf(seen, order.terms);
    assert.equal(String(payment.units), offer.price_units, `${about} was shown at another price`);

    const templateId = templateBought(order, offer, payment);
    assert.equal(order.template_id, templateId, `${about} has another outcome than its draw`);
    assert.ok(['done', 'refunded'].includes(order.step), `${about} is stuck at ${order.step}`);
    const isMinted = order.step === 'done' && templateId !== null;
    if (isMinted) {
      const mint = unclaimed.get(order.tx ?? '');
      const expected = [payment.from, templateId];
      assert.deepEqual([mint?.owner, mint?.templateId], expected, `${about} lacks its mint`);
      assert.equal(order.asset_id ?? mint?.assetId, mint?.assetId, `${about} shows another NFT`);
      unclaimed.delete(order.tx ?? '');
    }
    game.tallies.outcomes.add(
      `orders ${isMinted ? 'minted' : templateId ? 'refunded' : 'drawing nothing'}`,
    );
  }
  assert.deepEqual([...unclaimed.keys()], [], 'An NFT was minted that no payment bought');
}
