import { checkDraws } from 'bananas/clients/draws/check-draws';
import { createTestGame, holding } from 'bananas/test-game';
import { expect, test } from 'vitest';

const [PACK, PARENT] = [898447, 898502];

test('a pack is burned for three NFTs, whose draws can be repeated', async () => {
  const game = await createTestGame();
  const alice = await game.player('alice', holding(PACK));
  const { order, burn } = (await alice.call('packs', { action: 'order', asset_id: alice.ids[0] }))
    .body;
  await alice.call('packs', {
    action: 'burn',
    order_id: order.order_id,
    signed: await alice.sign(burn),
  });
  await game.run(20);

  const [done] = (await alice.call('packs', { action: 'opened' })).body.orders;
  expect(game.world.assetsOf('alice')).toHaveLength(3);
  expect(game.world.assetsOf('alice')).not.toContain(alice.ids[0]);

  const saved = { ...order, payments: [done.payment_tx] };
  const failed = async (changes: object) =>
    (await checkDraws(game.deps.chain, { ...done, ...changes }, done.proof, saved))
      .filter(({ holds }) => !holds)
      .map(({ claim }) => claim);
  expect(await failed({})).toEqual([]);
  expect(await failed({ prizes: done.prizes.slice(0, 2) })).toEqual([
    'The same draw gives the same result',
  ]);
});

test("another NFT, or somebody else's pack, is refused", async () => {
  const game = await createTestGame();
  const alice = await game.player('alice', holding(PARENT));
  const bob = await game.player('bob', holding(PACK));
  for (const asset_id of [...alice.ids, ...bob.ids]) {
    expect((await alice.call('packs', { action: 'order', asset_id })).body.code).toBe(
      'no_such_pack',
    );
  }
});
