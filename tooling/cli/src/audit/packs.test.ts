import { handleCall, openOrder, payOrder } from '@bananas/backend';
import { createBackend } from '@bananas/backend/backend';
import { readSigned } from '@bananas/backend/chain/read-signed';
import { sendTransaction } from '@bananas/clients/chain/send-transaction';
import { bananas } from '@bananas/domain/money/amount';
import { CHILD_TEMPLATES, LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import { commitTo, drawPrize, seedFor } from '@bananas/domain/orders/draw';
import { loadServerCode } from '@bananas/sandbox/server/load-server-code';
import { createOperatedGame } from '@bananas/sandbox/test-support/operated-game';
import { refusal, stake } from '@bananas/sandbox/test-support/player-actions';
import { holding } from '@bananas/sandbox/test-support/test-game';
import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { audit } from './audit';

// A feature that the platform has never heard of sells packs, with no table and no step of its own.

const PACK = 898447;
const EVEN = [
  { rarity: 'rare', rolls: 5000, template_id: CHILD_TEMPLATES.rare },
  { rarity: 'common', rolls: 5000, template_id: CHILD_TEMPLATES.common },
];
const PRIZES = [EVEN, EVEN, EVEN, LAND_TEMPLATES.common];

async function shop(offer = {}) {
  const call = { name: 'packs', auth: 'wallet', payload: v.any(), answer: v.any() };
  const packs = handleCall(call, (payload, deps, account) =>
    payload.signed
      ? payOrder(deps, { account, payload }, payload)
      : openOrder(deps, { account, payload }, async () => ({
          kind: 'pack',
          title: 'Open a pack',
          price: payload.burn ? { burn: payload.burn } : bananas(10),
          prizes: PRIZES,
          ...offer,
        })),
  );
  const game = await createOperatedGame({
    code: (found) => ({ ...found, packs: { functions: { packs } } }),
  });
  const alice = await game.player('alice', {
    bananas: 100,
    ...holding(PACK, PACK, CHILD_TEMPLATES.epic),
  });
  async function open(burn?: string[]) {
    const { order, actions } = (await alice.call('packs', { burn })).body;
    const signed = await alice.sign(...actions);
    const pay = (payment = signed) =>
      alice.call('packs', { orderId: order.order_id, signed: payment });
    const item = async () =>
      (await alice.call('activity', { ids: [order.order_id] })).body.items[0];
    return { order, actions, signed, pay, item };
  }
  const minted = () => game.world.assetsOf('alice').filter((id) => !alice.ids.includes(id));
  return { game, alice, open, minted };
}

test('NFTs buy several draws, which anyone can repeat, also once the feature is gone', async () => {
  const { game, alice, open, minted } = await shop();
  const burn = alice.ids.slice(0, 2);
  const { order, actions, pay, item } = await open(burn);
  expect(await pay(await alice.sign(actions[0]))).toEqual(refusal(400, 'payment_missing'));
  expect((await pay()).body.order.step).toBe('payment');

  const without = createBackend(await loadServerCode(), { ...game.deps, env: game.env });
  for (let round = 0; round < 8; round++) await (game.wait(2), without.runWorker());
  const { state, outcome, detail } = await item();
  expect([state, outcome.lost, minted().length]).toEqual(['done', burn, 4]);
  expect(outcome.gained.map(({ assetId }) => assetId).toSorted()).toEqual(minted().toSorted());

  const { seed, salt, rules, terms, payment_tx: paymentTx, draw_block_id: blockId } = detail.proof;
  expect([commitTo(seed), seedFor(salt, order.rules)]).toEqual([order.commitment, seed]);
  expect(seedFor(salt, { ...rules, later_chances: [EVEN, EVEN.toReversed(), []] })).not.toBe(seed);
  const inputs = { seed, kind: 'pack', terms: Object.values(terms), paymentTx, blockId };
  const again = [0, 1, 2].map((place) => drawPrize({ ...inputs, place }, EVEN));
  expect(detail.prizes).toMatchObject([
    ...again.map(({ roll, templateId }) => ({ roll, template_id: templateId })),
    { roll: null, template_id: LAND_TEMPLATES.common },
  ]);
  expect(new Set(again.map(({ roll }) => roll)).size).toBeGreaterThan(1);

  expect((await alice.call('history', {})).body.items).toMatchObject([
    { title: 'Open a pack', state: 'done', amount: 0 },
  ]);
  expect((await game.view('orders&account=alice')).orders).toMatchObject([{ kind: 'pack' }]);
  expect((await alice.call('orders', { action: 'list' })).body.orders).toEqual([]);
  expect(await alice.call('orders', { action: 'get', order_id: order.order_id })).toEqual(
    refusal(404, 'order_not_found'),
  );
  expect(await audit(game.deps)).toEqual({ differences: [], notes: [] });
  await game.db.query('update game.orders set burns = $1', [[alice.ids[2]]]);
  expect((await audit(game.deps)).differences).toEqual([
    expect.stringContaining('did not burn it'),
  ]);
});

test('a pack that the wallet burned by itself is found and served', async () => {
  const { game, alice, open, minted } = await shop();
  const { signed, item } = await open([alice.ids[0]]);
  game.wait(1);
  await sendTransaction(game.deps.chain, readSigned(signed).packed);
  await game.run(24);
  expect([(await item()).state, minted().length]).toEqual(['done', 4]);
});

test('a refund gives back one prize’s share of the price, and NFTs cannot be refunded', async () => {
  const { game, alice, open, minted } = await shop();
  const orders = [await open(), await open([alice.ids[0]])];
  for (const { pay } of orders) await pay();
  await game.db.query('update game.controls set mints_paused = true');
  await game.run();
  const { items } = await game.view('queue');
  const refund = (kind: string) =>
    game.asDeveloper('admin', {
      action: 'refund',
      id: items.find((each) => each.refund === kind).id,
    });
  expect(items.map(({ label }) => label)).toEqual(Array(8).fill('Open a pack'));
  expect(await refund('impossible')).toEqual(refusal(409, 'not_refundable'));
  await refund('possible');
  await game.db.query('update game.controls set mints_paused = false');
  await game.run();
  expect([await alice.balance(), minted().length]).toEqual([bananas(10) / 4n, 7]);
  expect(await orders[0].item()).toMatchObject({
    state: 'done',
    outcome: { description: expect.stringContaining('2.5 BANANAS') },
  });
  expect((await audit(game.deps)).differences).toEqual([]);
});

test('an NFT that is staked after the order opened is spared, and a paused feature takes no payment', async () => {
  const { game, alice, open } = await shop();
  const [withNft, withTokens] = [await open([alice.ids[2]]), await open()];
  await stake(alice, [alice.ids[2]]);
  expect(await withNft.pay()).toEqual(refusal(409, 'nft_spared'));
  await game.asDeveloper('admin', { action: 'set_controls', packs_paused: true });
  expect(await withTokens.pay()).toEqual(refusal(503, 'packs_paused'));
});

test.each([
  { price: 0n },
  { price: { burn: [] } },
  { prizes: [[{ ...EVEN[0], rolls: 10_001 }]] },
  { memo: 'é'.repeat(129) },
])('an offer that could not be served opens no order: %o', async (offer) => {
  const { game, alice } = await shop(offer);
  const logged = vi.spyOn(console, 'error').mockReturnValue();
  expect(await alice.call('packs', {})).toEqual(refusal(500, 'internal_error'));
  expect(String(logged.mock.lastCall)).toContain(`cannot be served: ${Object.keys(offer)[0]}`);
  expect(await game.db.query('select from game.orders')).toEqual([]);
});
