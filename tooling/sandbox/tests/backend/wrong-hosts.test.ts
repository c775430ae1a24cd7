import { bananas } from '@bananas/domain/money/amount';
import { expect, test } from 'vitest';
import { breeder } from '../../src/test-support/breeder';
import { withdraw } from '../../src/test-support/player-actions';

const [FIRST, SECOND, THIRD] = ['', '/mirror', '/mirror2'].map(
  (path) => `http://127.0.0.1:4000${path}`,
);
const hosts = (chain: unknown[], history: unknown[]) => ({
  env: { CHAIN_HOSTS: chain.join(), HISTORY_HOSTS: history.join() },
});

/** Alice has 100 BANANAS off chain, and what she needs to breed. */
async function playing(options = {}) {
  const parts = await breeder(options);
  const { game, world, alice } = parts;
  await alice.credit(bananas(100));
  const before = world.balanceOf('alice');
  const jobs = async () =>
    (await game.db.query<{ state: string }>('select state from game.jobs order by amount')).map(
      ({ state }) => state,
    );
  const notices = async () =>
    (await alice.call('activity', { ids: [] })).body.items.map(({ notice }) => notice);
  return { ...parts, jobs, notices, received: () => world.balanceOf('alice') - before };
}

/** The first host rewrites each block that it serves. */
function forging(rewrite: (block) => object) {
  return async (request: Request, next) =>
    request.url === `${FIRST}/v1/chain/get_block`
      ? Response.json(rewrite(await (await next()).json()))
      : next();
}

test.for([
  ['three chain hosts, and no history', [FIRST, SECOND, THIRD], true],
  ['two chain hosts, and history', [FIRST, SECOND], false],
  ['that one chain host, and history', [FIRST], false],
] as const)(
  'a host that serves blocks without their transactions has nothing paid twice, with %s',
  async ([, chain, isHistoryLost]) => {
    const { game, world, alice, jobs, received } = await playing(
      hosts([...chain], [FIRST, SECOND]),
    );
    world.faults.set({ chain_host_empty_blocks: true, history_404: isHistoryLost });
    for (let count = 0; count < 12; count++) {
      await withdraw(alice, 1, `try ${count}`);
      game.wait(1);
    }
    await game.run(300, 10);
    expect([new Set(await jobs()), received()]).toEqual([new Set(['done']), bananas(12)]);
  },
);

test('with no second host to ask, a withdrawal waits, and its owner reads why', async () => {
  const { game, world, alice, jobs, notices, received } = await playing();
  await withdraw(alice, 1);
  world.faults.set({ chain_host_empty_blocks: true, history_404: true });
  await game.run(900, 30);
  expect([await jobs(), received()]).toEqual([['pending'], bananas(1)]);
  expect((await game.backend.runWorker()).blocks).toMatch(/^No second host/);
  expect(await notices()).toEqual([expect.stringContaining('WAX’s servers have not confirmed')]);

  world.faults.clear();
  await game.run(4);
  expect([await jobs(), received()]).toEqual([['done'], bananas(1)]);
});

test('a payment that only one host’s blocks hold buys nothing', async () => {
  const forged: object[] = [];
  const { game, world, alice, breed, minted, spent } = await playing({
    ...hosts([FIRST, SECOND, THIRD], [FIRST, SECOND]),
    intercept: forging((block) => ({ ...block, transactions: forged })),
  });
  const order = await breed();
  world.faults.set({ drop_broadcast: true });
  await order.pay(await alice.sign(order.to_sign));
  const [payment] = await game.db.query<{ txid: string }>('select txid from game.broadcasts');
  forged.push({ status: 'executed', trx: payment?.txid });
  await game.run(200, 10);
  expect([(await order.get()).step, minted(), spent()]).toEqual(['sign', [], 0n]);
});

test('one host cannot choose the block id that a draw uses', async () => {
  const { game, world, alice, breed, minted } = await playing({
    intercept: forging((block) => ({ ...block, id: 'f'.repeat(64) })),
  });
  const order = await breed();
  await order.pay(await alice.sign(order.to_sign));
  await game.run(20);
  const [drawn] = await game.db.query<{ id: string; block: number }>(
    'select draw_block_id as id, payment_block + draw_distance as block from game.orders',
  );
  expect([drawn?.id, minted().length]).toEqual([world.chain.blocks.idOf(drawn?.block), 1]);
});

test('one chain host and another’s history agree that a withdrawal never landed', async () => {
  const { game, world, alice, jobs, received } = await playing();
  world.faults.set({ chain_host_down: true, treasury_empty: true });
  await withdraw(alice, 1);
  await game.run(100, 10);
  expect([await jobs(), received(), await alice.balance()]).toEqual([
    ['refunded'],
    0n,
    bananas(100),
  ]);
});

test.for(['history_host_gap', 'history_host_stalled', 'history_host_partial'])(
  'with %s, that host’s "not found" does not second a host that leaves transactions out',
  async (fault) => {
    const emptied = async (request: Request, next) =>
      request.url.endsWith('get_block') && request.url.includes('/chain/')
        ? Response.json({ ...(await (await next()).json()), transactions: [] })
        : next();
    const { game, world, alice, received } = await playing({
      ...hosts([SECOND], [FIRST]),
      intercept: emptied,
    });
    if (fault !== 'history_host_partial') world.faults.set({ [fault]: true });
    game.wait(1);
    await withdraw(alice, 1);
    game.wait(2);
    world.faults.set({ [fault]: true });
    await game.run(200, 10);
    const signed = await game.db.query('select state from game.broadcasts');
    expect([signed, received()]).toEqual([[{ state: 'live' }], bananas(1)]);
  },
);

test.for([
  ['two full history hosts', []],
  ['one full history host', ['history_host_partial']],
] as const)(
  'after the worker was down for longer than hosts keep blocks, all ends, with %s',
  async ([, faults]) => {
    const { game, world, alice, breed, minted, jobs, notices } = await playing();
    const order = await breed();
    await order.pay(await alice.sign(order.to_sign));
    await withdraw(alice, 1, 'lands');
    world.faults.set({ drop_broadcast: true });
    await withdraw(alice, 2, 'is lost');
    world.faults.clear();
    game.wait(25 * 3600);
    const reason = expect.stringContaining('The game’s server is not finishing work');
    expect(await notices()).toEqual([reason, reason, reason]);

    const before = world.balanceOf('alice');
    world.faults.set(
      Object.fromEntries(['chain_forgets_blocks', ...faults].map((name) => [name, true])),
    );
    await game.run(40);
    expect([await jobs(), minted().length]).toEqual([['done', 'done', 'done'], 1]);
    expect(world.balanceOf('alice') - before).toBe(bananas(2));
  },
);

test('a history host that is down is waited for, where no chain host keeps the blocks', async () => {
  const { game, world, alice, jobs } = await playing();
  await withdraw(alice, 1);
  world.faults.set({ history_host_stalled: true });
  game.wait(600);
  world.faults.set({ chain_forgets_blocks: true });
  await game.run(10);
  expect(await jobs()).toEqual(['pending']);
  world.faults.set({ history_host_stalled: false });
  await game.run(2);
  expect(await jobs()).toEqual(['done']);
});

test('a second host that is one block behind is waited for, and is no failure', async () => {
  const { game, world, alice, jobs } = await playing({
    ...hosts([FIRST, SECOND], [FIRST, SECOND]),
    async intercept(request: Request, next) {
      if (request.url !== `${SECOND}/v1/chain/get_info`) return next();
      const info = await (await next()).json();
      return Response.json({
        ...info,
        last_irreversible_block_num: info.last_irreversible_block_num - 1,
      });
    },
  });
  world.faults.set({ history_404: true });
  await withdraw(alice, 1);
  for (let round = 0; round < 12; round++) {
    await game.run(0.5, 0.5);
    expect(
      await game.db.query(`select error from game.step_results where step = 'blocks'`),
    ).toEqual([{ error: null }]);
  }
  expect(await jobs()).toEqual(['done']);
});
