import { bananas } from '@bananas/domain/money/amount';
import { expect, test } from 'vitest';
import { breeder } from '../../src/test-support/breeder';
import { refusal, withdraw } from '../../src/test-support/player-actions';
import { createTestGame } from '../../src/test-support/test-game';

type Tamper = (
  read: { block: number; isFirstHost: boolean },
  next,
) => Promise<Response> | undefined;

/** Alice has 100 BANANAS off chain. `reads` lists each block that each node gave. */
async function watchingBlocks() {
  const reads: string[] = [];
  const nodes: { tamper?: Tamper } = {};
  const game = await createTestGame({
    async intercept(request, next) {
      if (!request.url.endsWith('get_block')) return next();
      const block = (await request.json()).block_num_or_id;
      const isFirstHost = !request.url.includes('mirror');
      const reply = await (nodes.tamper?.({ block, isFirstHost }, next) ?? next());
      if (reply.ok) reads.push(`${request.url} ${block}`);
      return reply;
    },
  });
  const alice = await game.player('alice');
  await alice.credit(bananas(100));
  const states = async () =>
    (await game.db.query<{ state: string }>('select state from game.jobs order by amount')).map(
      ({ state }) => state,
    );
  return { game, world: game.world, alice, reads, nodes, states };
}

const failing = (status: number) => Promise.resolve(new Response('No', { status }));

test('no block is read while nothing waits, and none twice from one host however much does', async () => {
  const { game, world, alice, reads, states } = await watchingBlocks();
  await game.run(10);
  expect(reads).toEqual([]);

  world.faults.set({ treasury_empty: true });
  for (let count = 0; count < 10; count++) {
    await withdraw(alice, 1, `try ${count}`);
    await game.run(2);
  }
  await game.run(100, 10);
  expect(new Set(await states())).toEqual(new Set(['refunded']));
  expect(new Set(reads).size).toBe(reads.length);
  // From the first signing to the last expiry.
  expect(reads.length).toBeLessThan((20 + 60 + 2) * 2);
});

test('what was read before a 429 is not read again', async () => {
  const { game, world, alice, reads, nodes, states } = await watchingBlocks();
  world.faults.set({ treasury_empty: true });
  await withdraw(alice, 1);
  game.wait(300);
  for (let round = 1; round <= 20; round++) {
    nodes.tamper = () => (reads.length >= round * 7 ? failing(429) : undefined);
    await game.run(2);
  }
  expect(await states()).toEqual(['refunded']);
  expect(new Set(reads).size).toBe(reads.length);
});

test('one block that cannot be read keeps its withdrawal pending, and holds up no other', async () => {
  const { game, world, alice, nodes, states } = await watchingBlocks();
  world.faults.set({ lose_broadcast_reply: true });
  await withdraw(alice, 1);
  world.faults.set({ lose_broadcast_reply: false, history_404: true });
  const holder = world.chain.transactions.at(-1)?.block;
  nodes.tamper = ({ block }) => (block === holder ? failing(400) : undefined);
  game.wait(300);
  await withdraw(alice, 2, 'second');
  await game.run(20);
  expect(await states()).toEqual(['pending', 'done']);
  expect((await game.backend.runWorker()).blocks).toContain('400');

  delete nodes.tamper;
  await game.run(2);
  expect([await states(), world.balanceOf('alice')]).toEqual([['done', 'done'], bananas(3)]);
});

test('a host is not asked for a block that it does not hold as final, which may be a fork’s', async () => {
  const { game, world, alice, nodes, states } = await watchingBlocks();
  await withdraw(alice, 1);
  world.faults.set({ chain_host_behind: true });
  const { head } = world.chain.view();
  const doubtful: number[] = [];
  nodes.tamper = ({ block, isFirstHost }) => {
    if (isFirstHost && block > world.chain.finalAt(head)) doubtful.push(block);
    return undefined;
  };
  await game.run(10);
  expect([await states(), doubtful]).toEqual([['done'], []]);
});

test('a withdrawal that lands far from where the node said is found, and not paid again', async () => {
  const { game, world, alice, states } = await watchingBlocks();
  await withdraw(alice, 1);
  await game.db.query('update game.broadcasts set block = block + 100000');
  await game.run(100, 10);
  expect([await states(), world.balanceOf('alice')]).toEqual([['done'], bananas(1)]);
});

test('a round sends few transactions again while that changes nothing, and all once it does', async () => {
  const { game, world, alice, states } = await watchingBlocks();
  world.faults.set({ treasury_empty: true });
  for (let count = 0; count < 35; count++) await withdraw(alice, 1, `try ${count}`);
  world.nodeRequests.reset();
  await game.run(2);
  expect(world.nodeRequests.byKind.send_transaction).toBe(10);

  world.faults.clear();
  await game.run(2);
  expect(world.balanceOf('alice')).toBe(bananas(35));
  await game.run(2);
  expect(new Set(await states())).toEqual(new Set(['done']));
});

test('one poll lists an account’s unfinished work, and what it names of the rest', async () => {
  const { game, alice, breed } = await breeder();
  const bob = await game.player('bob');
  await alice.credit(bananas(1));
  const order = await breed();
  await order.pay(await alice.sign(order.to_sign));
  game.wait(0.1);
  const withdrawal = (await withdraw(alice, 1)).body;
  game.wait(0.1);
  const bet = { type: 'token', account: 'alice', max: 1 };
  const { draw_id, to_sign } = (await alice.call('russian-roulette', bet)).body;
  await alice.call('russian-roulette', { ...bet, draw_id, signed: await alice.sign(to_sign) });

  const ids = [draw_id, withdrawal.id, order.order_id];
  const all = (state: string) =>
    ['burn', 'withdrawal', 'breed'].map((kind, place) => ({ kind, id: ids[place], state }));
  expect((await alice.call('activity', { ids: [] })).body.items).toMatchObject(all('pending'));
  await game.run();
  expect((await alice.call('activity', { ids: [] })).body.items).toEqual([]);
  expect((await alice.call('activity', { ids })).body.items).toMatchObject(all('done'));
  expect((await bob.call('activity', { ids })).body.items).toEqual([]);
  expect(await bob.call('activity', { account: 'alice', ids: [] })).toEqual(
    refusal(403, 'wrong_account'),
  );
  expect(await bob.call('activity', { ids: ['x'] })).toEqual(refusal(400, 'bad_request'));
});
