import { bananas } from '@bananas/domain/money/amount';
import { LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import { openOrder, refusal, stake, withdraw } from '@bananas/sandbox/test-support/player-actions';
import { createTestGame, holding, type Player } from '@bananas/sandbox/test-support/test-game';
import { expect, test } from 'vitest';

async function burn(player: Player, type: string) {
  const payload = { type, account: player.name, max: 5 };
  const { draw_id, to_sign } = (await player.call('russian-roulette', payload)).body;
  await player.call('russian-roulette', {
    ...payload,
    draw_id,
    signed: await player.sign(to_sign),
  });
}

/** Alice claims, buys a pass, withdraws and burns twice, a minute apart. */
async function busyGame() {
  const game = await createTestGame();
  game.world.clock.freeze(false);
  const { mythic, rare } = LAND_TEMPLATES;
  const alice = await game.player('alice', { bananas: 9000, ...holding(mythic, rare) });
  const stake_ids = await stake(alice, alice.ids.slice(0, 1));
  const steps = [
    () => alice.call('staking', { action: 'claim', stake_ids }),
    async () => {
      const order = await openOrder(alice);
      await order.pay(await alice.sign(order.to_sign));
    },
    () => withdraw(alice, 1),
    () => burn(alice, 'token'),
    () => burn(alice, 'nft'),
  ];
  for (const step of steps) {
    await game.run(60, 10);
    await step();
  }
  return { game, alice };
}

test("one history has every feature's items, newest first, pending until they are final", async () => {
  const { game, alice } = await busyGame();
  const items = async () => (await alice.call('history', {})).body.items;
  expect((await items())[0]).toMatchObject({ kind: 'burn', state: 'pending' });

  await game.run();
  await alice.call('russian-roulette', { type: 'token', account: 'alice' });
  const done = { state: 'done', txid: expect.any(String), direction: 'out' };
  expect(await items()).toMatchObject([
    { ...done, title: 'NFT burn', amount: 0, note: expect.stringContaining(`#${alice.ids[1]}`) },
    { ...done, title: 'Token burn', balance: 'wallet' },
    { ...done, title: 'Withdrawal', amount_units: String(bananas(1)), balance: 'off_chain' },
    { ...done, title: 'Breed Pass', amount: 8000, note: expect.stringMatching(/^Minted pass #/) },
    { title: 'Claim', state: 'done', direction: 'in', balance: 'off_chain' },
  ]);

  const bob = await game.player('bob');
  expect((await bob.call('history', {})).body).toEqual({ items: [], next: null });
  expect((await game.call('history', {})).status).toBe(401);
  expect(await alice.call('history', { limit: 501 })).toMatchObject(refusal(400, 'bad_request'));
});

test('pages of any size give each item once, though more arrive meanwhile', async () => {
  const { alice } = await busyGame();
  await alice.credit(bananas(7));
  const ids = (items: { id: string }[]) => items.map(({ id }) => id);
  for (const limit of [1, 2, 4]) {
    const whole = ids((await alice.call('history', {})).body.items);
    const paged = [];
    for (let before = {}; before;) {
      const { items, next } = (await alice.call('history', { before, limit })).body;
      paged.push(...ids(items));
      before = next;
      if (next?.ledger) await alice.credit(1n);
    }
    expect(paged).toEqual(whole);
  }
});
