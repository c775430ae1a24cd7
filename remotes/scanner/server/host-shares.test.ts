import { LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import { stake } from '@bananas/sandbox/test-support/player-actions';
import { createTestGame, holding } from '@bananas/sandbox/test-support/test-game';
import { expect, test } from 'vitest';

const from = (address: string) => ({ 'x-forwarded-for': address });

test("twelve scans from one address take its share of the hosts, and leave others' scans and the worker alone", async () => {
  const game = await createTestGame({ profile: 'wax' });
  const asset_ids: string[] = [];
  for (const letter of 'abcdefghijklmnopqrstuvwxy') {
    const player = await game.player(`staker${letter}`, holding(LAND_TEMPLATES.rare));
    await stake(player, player.ids);
    asset_ids.push(...player.ids);
  }
  game.wait(120 - ((game.time.now() / 1000) % 60));

  const before = game.world.nodeRequests.total;
  const scan = () => game.call('scanner/scan/assets', { asset_ids }, from('greedy'));
  await Promise.all(Array.from({ length: 12 }, scan));
  expect(game.world.nodeRequests.total - before).toBeLessThanOrEqual(60);

  const payload = { wallet: 'stakera', include_inactive: true };
  const { body } = await game.call('scanner/scan/wallet', payload, from('other'));
  expect(body).toEqual([expect.objectContaining({ status: 'OK' })]);
  expect(body[0].stale).toBeUndefined();
  const errors = await game.time.run(() => game.backend.runWorker());
  expect(Object.values(errors).filter(Boolean)).toEqual([]);
});

test('all scans together take a tenth of the chain hosts, and then the index answers', async () => {
  const game = await createTestGame({ env: { HOST_REQUESTS_PER_MINUTE: '60' } });
  const alice = await game.player('alice', holding(LAND_TEMPLATES.rare));
  await stake(alice, alice.ids);
  const before = game.world.nodeRequests.total;
  for (let visitor = 0; visitor < 20; visitor++) {
    const { body } = await game.call(
      'scanner/scan/wallet',
      { wallet: 'alice' },
      from(`${visitor}`),
    );
    expect(body).toMatchObject([{ status: 'OK' }]);
  }
  expect(game.world.nodeRequests.total - before).toBe(12);
});
