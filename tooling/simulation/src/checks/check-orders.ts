import assert from 'node:assert/strict';
import { offerOf } from '@bananas/breeding/contract/breeding-rules';
import { drawChild } from '@bananas/breeding/contract/draw';
import { type Order, OrderAnswer } from '@bananas/breeding/contract/orders';
import { NULL_ACCOUNT, toQuantity } from '@bananas/domain/money/amount';
import { PASS_TEMPLATE } from '@bananas/domain/nfts/templates';
import { commitTo, seedFor } from '@bananas/domain/orders/draw';
import type { OrderRules } from '@bananas/domain/wire/order';
import type { Game } from '../game';
import type { OrderStory, Story } from '../story';
import type { ChainFacts, TokenTransfer } from './chain-facts';
import { ROULETTE_MEMO } from './check-roulette';
import * as v from 'valibot';

/** The template that the payment bought, drawn again from the chain's own block. */
function templateBought(
  { world }: Game,
  order: Order,
  offer: OrderRules,
  payment: TokenTransfer,
): number | null {
  if (order.kind === 'pass') return PASS_TEMPLATE;
  assert.ok(order.proof?.salt, `Order ${order.order_id} has no proof`);
  const { seed, salt, terms } = order.proof;
  assert.equal(commitTo(seed), order.commitment, `Order ${order.order_id} changed its seed`);
  assert.equal(seedFor(salt, order.rules), seed, `Order ${order.order_id} changed its rules`);
  const blockId = world.chain.blocks.idOf(payment.block + order.draw_distance);
  return drawChild({ seed, terms, paymentTx: payment.txid, blockId }, offer.chances).templateId;
}

function checkAgainstStory(order: Order, told: OrderStory | undefined): void {
  // A second payment that lands for one order gets an order of its own, which no player opened.
  if (!told) return;
  const drawn = JSON.stringify([order.outcome, order.rarity, order.proof]);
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
  const payments = facts.transfers.filter(
    ({ to, memo }) => to === NULL_ACCOUNT && !memo.startsWith(ROULETTE_MEMO),
  );
  const paid = await game.db.query<{ id: string; payment_txid: string }>(
    `select id, payment_txid from game.orders where state <> 'open' and feature = 'breeding'`,
  );
  const unclaimed = new Map(facts.mints.map((mint) => [mint.txid, mint]));

  for (const payment of payments) {
    const ids = paid.filter((order) => order.payment_txid === payment.txid).map(({ id }) => id);
    assert.equal(ids.length, 1, `The payment ${payment.txid} has ${ids.length} orders`);
    const { token } = story.players.find(({ name }) => name === payment.from) ?? {};
    const answer = await game.ask('orders', { action: 'get', order_id: ids[0] }, token);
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

    const templateId = templateBought(game, order, offer, payment);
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
  assert.equal(paid.length, payments.length, 'An order was served without a final payment');
  assert.deepEqual([...unclaimed.keys()], [], 'An NFT was minted that no payment bought');
}
