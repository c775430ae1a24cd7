import { LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import { stake } from '@bananas/sandbox/test-support/player-actions';
import { createTestGame, holding } from '@bananas/sandbox/test-support/test-game';
import { expect, test } from 'vitest';

const LAND = LAND_TEMPLATES.rare;

async function staker({ hasTraded = true } = {}) {
  const game = await createTestGame();
  const alice = await game.player('alice', holding(LAND, LAND));
  await game.player('bob');
  const [id, spare] = alice.ids;
  const awayAndBack = (moved: string) => {
    game.world.transferAssets('alice', 'bob', [moved]);
    game.world.transferAssets('bob', 'alice', [moved]);
  };
  if (hasTraded) awayAndBack(spare);
  await stake(alice, [id]);
  await game.run(4);
  const scan = async () => (await game.call('scanner/scan/assets', { asset_ids: [id] })).body[0];
  return { game, id, spare, awayAndBack, scan };
}

test.each([
  ['index_lag', true],
  ['index_down', true],
  ['index_rate_limit', true],
  ['index_no_transfers', true],
  ['index_no_transfers', false],
])(
  'with %s, an NFT sent away and back is not vouched for (traded before: %s)',
  async (fault, hasTraded) => {
    const { game, id, awayAndBack, scan } = await staker({ hasTraded });
    expect(await scan()).not.toHaveProperty('stale');
    game.world.faults.set({ [fault]: true });
    game.wait(5);
    awayAndBack(id);
    expect(await scan()).toMatchObject({ stale: true });
    const payload = { wallet: 'alice', include_inactive: true };
    expect((await game.call('scanner/scan/wallet', payload)).body).toContainEqual(
      expect.objectContaining({ asset_id: id, stale: true }),
    );
  },
);

test.each(['index_host_behind', 'index_host_down', 'index_host_no_transfers'])(
  'with %s, the other host tells that it was away',
  async (fault) => {
    const { game, id, awayAndBack, scan } = await staker();
    game.world.faults.set({ [fault]: true });
    game.wait(5);
    awayAndBack(id);
    const row = await scan();
    expect([row.status, row.stale]).toEqual(['Not Staked', undefined]);
  },
);

test('a round trip behind many later transfers is found, or else not ruled out', async () => {
  const { id, spare, awayAndBack, scan } = await staker();
  awayAndBack(id);
  for (let trip = 0; trip < 60; trip++) awayAndBack(spare);
  expect(await scan()).toMatchObject({ status: 'Not Staked' });
  for (let trip = 0; trip < 90; trip++) awayAndBack(spare);
  expect(await scan()).toMatchObject({ stale: true });
});

test('a buyer that an index names from behind is not called the owner', async () => {
  const { game, id, scan } = await staker();
  game.world.transferAssets('alice', 'bob', [id]);
  game.wait(1);
  game.world.faults.set({ index_lag: true });
  game.wait(5);
  game.world.burnAsset('bob', id);
  expect(await scan()).toMatchObject({ current_owner: null, whereabouts: 'moved' });
});
