import { expect, test } from 'vitest';
import { refusal } from '../../src/test-support/player-actions';
import { createTestGame, type Player } from '../../src/test-support/test-game';

test('a caller past the rate limit waits for the next minute, and others do not', async () => {
  const limited = await createTestGame({ env: { RATE_LIMIT_PER_MINUTE: '2' } });
  const from = (address: string) =>
    limited.call('staking', { action: 'list', owner: 'alice' }, { 'x-forwarded-for': address });
  await from('127.0.0.2');
  await from('127.0.0.2');
  expect(await from('127.0.0.9, 127.0.0.2')).toEqual(refusal(429, 'rate_limited'));
  expect((await from('127.0.0.3')).status).toBe(200);
  limited.wait(60);
  expect((await from('127.0.0.2')).status).toBe(200);
});

test('collectors who are signed in each have their own allowance, whatever their address', async () => {
  const limited = await createTestGame({ env: { RATE_LIMIT_PER_MINUTE: '1' } });
  const [alice, bob] = [await limited.player('alice'), await limited.player('bob')];
  expect((await alice.call('activity', { ids: [] })).status).toBe(200);
  expect((await bob.call('activity', { ids: [] })).status).toBe(200);
  expect(await alice.call('orders', { action: 'list' })).toEqual(refusal(429, 'rate_limited'));

  const forged = (token: string) =>
    limited.call('activity', { ids: [] }, { 'x-wallet-token': token });
  await forged('one');
  expect(await forged('two')).toEqual(refusal(429, 'rate_limited'));
});

test("an account's calls stop at its share of the hosts, and others' go on", async () => {
  const game = await createTestGame({ env: { HOST_REQUESTS_PER_MINUTE: '100' } });
  const [alice, bob] = [await game.player('alice'), await game.player('bob')];
  const draw = (player: Player) =>
    player.call('russian-roulette', { type: 'nft', account: player.name });
  const before = game.world.nodeRequests.total;
  for (let calls = 0; calls < 40; calls++) await draw(alice);
  // The share is 30, and is spent two at a time, though a draw makes one request.
  expect(game.world.nodeRequests.total - before).toBe(15);
  expect(await draw(alice)).toEqual(refusal(429, 'rate_limited'));
  expect((await draw(bob)).status).not.toBe(429);
});

test("any number of visitors' totals ask a node once in two seconds", async () => {
  const game = await createTestGame();
  const before = game.world.nodeRequests.total;
  for (let calls = 0; calls < 20; calls++) await game.call('staking', { action: 'totals' });
  expect(game.world.nodeRequests.total - before).toBe(1);
});
