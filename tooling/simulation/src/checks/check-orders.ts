import assert from 'node:assert/strict';
import { NULL_ACCOUNT, toQuantity } from '@bananas/domain/amount';
import { commitTo, drawChild } from '@bananas/domain/draw';
import { CHILD_TEMPLATES, PASS_TEMPLATE } from '@bananas/domain/templates';
import { OrderAnswer, type Order } from '@bananas/domain/wire/orders';
import * as v from 'valibot';
import type { Game } from '../game';
import type { OrderStory, Story } from '../story';
import type { ChainFacts, TokenTransfer } from './chain-facts';

/** The template that the payment bought, drawn again from the chain's own block. */
function templateBought({ world }: Game, order: Order, payment: TokenTransfer): number | null {
  if (order.kind === 'pass') return PASS_TEMPLATE;
  assert.ok(order.proof, `Order ${order.order_id} has no proof`);
  const { seed, terms } = order.proof;
  assert.equal(commitTo(seed), order.commitment, `Order ${order.order_id} changed its seed`);
  const blockId = world.chain.blocks.idOf(payment.block + order.draw_distance);
  const { rarity } = drawChild({ seed, terms, paymentTx: payment.txid, blockId });
  return rarity && CHILD_TEMPLATES[rarity];
}

function checkAgainstStory(order: Order, told: OrderStory | undefined): void {
  // A second payment that lands for one order gets an order of its own, which no player opened.
  if (!told) return;
  const drawn = JSON.stringify([order.outcome, order.rarity, order.proof]);
  assert.equal(order.commitment, told.commitment, `Order ${told.id} changed its commitment`);
  assert.equal(drawn, told.outcome ?? drawn, `Order ${told.id} was drawn again`);
}

/** Every final payment has one outcome, and every mint one payment. */
export async function checkOrders(game: Game, story: Story, facts: ChainFacts): Promise<void> {
  const payments = facts.transfers.filter(({ to }) => to === NULL_ACCOUNT);
  const paid = await game.db.query<{ id: string; payment_txid: string }>(
    `select id, payment_txid from game.orders where state <> 'open'`,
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
    checkAgainstStory(
      order,
      story.orders.find(({ id }) => id === order.order_id),
    );

    const templateId = templateBought(game, order, payment);
    assert.equal(order.template_id, templateId, `${about} has another outcome than its draw`);
    assert.ok(['done', 'refunded'].includes(order.step), `${about} is stuck at ${order.step}`);
    const isMinted = order.step === 'done' && templateId !== null;
    if (isMinted) {
      const mint = unclaimed.get(order.tx ?? '');
      const expected = [payment.from, templateId];
      assert.deepEqual([mint?.owner, mint?.templateId], expected, `${about} lacks its mint`);
      unclaimed.delete(order.tx ?? '');
    }
    game.tallies.outcomes.add(
      `orders ${isMinted ? 'minted' : templateId ? 'refunded' : 'drawing nothing'}`,
    );
  }
  assert.equal(paid.length, payments.length, 'An order was served without a final payment');
  assert.deepEqual([...unclaimed.keys()], [], 'An NFT was minted that no payment bought');
}
