import { LAND_TEMPLATES, PASS_TEMPLATE } from '@bananas/domain/nfts/templates';
import { expect, test } from 'vitest';
import { refusal, stake } from '@bananas/sandbox/test-support/player-actions';
import { createTestGame, holding, type TestGame } from '@bananas/sandbox/test-support/test-game';

const LAND = LAND_TEMPLATES.rare;
const MISSING = '2000000000000';

async function scan(game: TestGame, asset_ids: string[]) {
  return (await game.call('scanner/scan/assets', { asset_ids })).body;
}

/** Alice has staked three Lands. */
async function staker(options = {}) {
  const game = await createTestGame(options);
  const alice = await game.player('alice', holding(LAND, LAND, LAND, LAND, PASS_TEMPLATE));
  const bob = await game.player('bob');
  const staked = alice.ids.slice(0, 3);
  const stakeIds = await stake(alice, staked);
  await game.run(4);
  return { game, world: game.world, alice, bob, staked, stakeIds };
}

test('a stake is OK with its days rounded up, then Expired, then Not Staked', async () => {
  const { game, alice, staked, stakeIds } = await staker();
  const first = async () => (await scan(game, staked))[0];
  expect(await first()).toEqual({
    asset_id: staked[0],
    template_id: LAND,
    rarity: 'rare',
    staked_wallet: 'alice',
    current_owner: 'alice',
    whereabouts: 'held',
    days_left: 30,
    status: 'OK',
    month_idx: 0,
  });
  game.world.clock.advance(30 * 86_400 - 1);
  expect(await first()).toMatchObject({ status: 'OK', days_left: 1, month_idx: 0 });
  game.world.clock.advance(1);
  expect(await first()).toMatchObject({ status: 'Expired', days_left: 0, month_idx: 1 });

  await alice.call('staking', { action: 'unstake', stake_ids: stakeIds });
  game.world.transferAssets('alice', 'bob', staked);
  game.advanceDays(90);
  expect(await first()).toMatchObject({
    status: 'Not Staked',
    days_left: null,
    month_idx: 1,
    current_owner: 'bob',
  });
});

test('a sale, a burn and a round trip read the same before and after the worker sees them', async () => {
  const { game, world, bob, staked } = await staker();
  const [sold, burned, returned] = staked;
  game.advanceDays(40);
  world.transferAssets('alice', 'bob', [sold, returned]);
  world.transferAssets('bob', 'alice', [returned]);
  world.burnAsset('alice', burned);

  const atOnce = await scan(game, staked);
  expect(atOnce).toMatchObject([
    { status: 'Mismatch', staked_wallet: 'alice', current_owner: 'bob' },
    { status: 'Mismatch', current_owner: null, whereabouts: 'burned' },
    { status: 'Not Staked', current_owner: 'alice', days_left: null },
  ]);
  await game.run();
  expect(await scan(game, staked)).toEqual(atOnce);

  await stake(bob, [sold]);
  expect(await scan(game, [sold])).toMatchObject([
    { status: 'OK', staked_wallet: 'bob', days_left: 30, month_idx: 1 },
  ]);
});

test.each(['index_lag', 'index_lies', 'index_down'])(
  'a sale is a Mismatch despite %s',
  async (fault) => {
    const { game, world, staked } = await staker();
    world.faults.set({ [fault]: true });
    game.wait(1);
    world.transferAssets('alice', 'bob', [staked[0]]);
    expect(await scan(game, staked.slice(0, 2))).toMatchObject([
      { status: 'Mismatch', current_owner: null, whereabouts: 'moved' },
      { status: 'OK', current_owner: 'alice' },
    ]);
  },
);

test('the index answers while the chain is down, and with both down nothing is guessed', async () => {
  const { game, world, staked } = await staker();
  world.transferAssets('alice', 'bob', [staked[0]]);
  world.faults.set({ chain_down: true });
  expect((await scan(game, staked)).map((row) => row.status)).toEqual(['Mismatch', 'OK', 'OK']);
  world.faults.set({ index_down: true });
  expect(await scan(game, staked)).toMatchObject({ code: 'index_unavailable' });
});

test('a stake that a sale or a burn has ended has no days left', async () => {
  const { game, world, staked } = await staker();
  world.transferAssets('alice', 'bob', [staked[0]]);
  world.burnAsset('alice', staked[1]);
  const daysLeft = async () => (await scan(game, staked)).map((row) => row.days_left);
  expect(await daysLeft()).toEqual([0, 0, 30]);
  await game.run();
  expect(await daysLeft()).toEqual([0, 0, 30]);
});

test.each([
  [{ chain_down: true, index_lag: true }, [true, true, true]],
  [{ chain_down: true }, [undefined, undefined, undefined]],
  [{ index_lag: true }, [undefined, true, true]],
  [{ index_host_behind: true }, [undefined, undefined, undefined]],
])('with %j, a sold NFT and two others have stale: %j', async (faults, stale) => {
  const { game, world, staked } = await staker();
  world.faults.set(faults);
  game.wait(5);
  world.transferAssets('alice', 'bob', [staked[0]]);
  expect((await scan(game, staked)).map((row) => row.stale)).toEqual(stale);
});

test('a wallet that does not exist is told from an empty one, when the chain can say', async () => {
  const { game, world } = await staker();
  const scanWallet = (wallet: string) =>
    game.call('scanner/scan/wallet', { wallet, require_account: true });
  expect(await scanWallet('nobody')).toMatchObject(refusal(404, 'wallet_not_found'));
  expect(await scanWallet('bob')).toEqual({ status: 200, body: [] });
  world.faults.set({ chain_down: true });
  expect(await scanWallet('nobody')).toEqual({ status: 200, body: [] });
});

test('every id gets one row in the order asked, also one that does not exist', async () => {
  const { game, alice } = await staker();
  const [land, pass] = alice.ids.slice(3);
  expect(await scan(game, [pass, MISSING, land, pass, '18446744073709551615'])).toMatchObject([
    { asset_id: pass, template_id: PASS_TEMPLATE, rarity: null, month_idx: null },
    { asset_id: MISSING, whereabouts: 'not_found', template_id: null },
    {
      asset_id: land,
      status: 'Not Staked',
      staked_wallet: null,
      current_owner: 'alice',
      month_idx: 0,
    },
    { whereabouts: 'not_found' },
  ]);
  for (const asset_ids of [[], ['1.09951E+12'], Array(2_001).fill(MISSING)]) {
    expect(await game.call('scanner/scan/assets', { asset_ids })).toMatchObject(
      refusal(400, 'bad_request'),
    );
  }
});

test('a wallet scan lists active stakes, and on request ended ones and unstaked holdings', async () => {
  const { game, world, alice } = await staker();
  const [sold, second, third, unstaked] = alice.ids;
  world.transferAssets('alice', 'bob', [sold]);
  await game.run();
  const statuses = async (payload: object) =>
    (await game.call('scanner/scan/wallet', payload)).body.map((row) => [row.asset_id, row.status]);

  const active = [
    [third, 'OK'],
    [second, 'OK'],
  ];
  expect(await statuses({ wallet: ' ALICE ' })).toEqual(active);
  expect(await statuses({ wallet: 'alice', include_inactive: true })).toEqual([
    [unstaked, 'Not Staked'],
    ...active,
    [sold, 'Mismatch'],
  ]);
  expect(await statuses({ wallet: 'nobody', include_inactive: true })).toEqual([]);
});

test('scans never take more of the index than their allowance, which holds 20,000 ids', async () => {
  let indexCalls = 0;
  const { game, staked } = await staker({
    intercept: (request: Request, next: () => Promise<Response>) => {
      if (request.url.includes('/atomicassets/')) indexCalls++;
      return next();
    },
  });
  const asset_ids = Array.from({ length: 2_000 }, (_, index) => String(Number(MISSING) + index));
  async function served(caller: string) {
    let batches = 0;
    const headers = { 'x-forwarded-for': caller };
    while ((await game.call('scanner/scan/assets', { asset_ids }, headers)).status === 200)
      batches++;
    return batches;
  }

  indexCalls = 0;
  expect([await served('a'), await served('b'), await served('c')]).toEqual([15, 15, 15]);
  expect(await served('d')).toBe(0);
  for (let round = 0; round < 40; round++) {
    expect((await scan(game, staked))[0]).toMatchObject({ status: 'OK', stale: true });
  }
  expect(indexCalls).toBe(90);
  game.wait(60);
  expect(await scan(game, [MISSING])).toHaveLength(1);
});

test("a host that caps its limit still answers a large scan, and each request counts against the caller's allowance", async () => {
  const { game, world, alice } = await staker();
  world.faults.set({ index_caps_limit: true });
  const others = Array.from({ length: 1_999 }, (_, index) => String(Number(MISSING) + index));
  const ids = [...others, alice.ids[3]];
  expect((await scan(game, ids)).at(-1)).toMatchObject({ template_id: LAND });
  expect(await scan(game, ids)).toMatchObject({ code: 'rate_limited' });
});
