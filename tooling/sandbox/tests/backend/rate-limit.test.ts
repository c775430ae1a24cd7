import { expect, test } from 'vitest';
import { refusal } from '../../src/test-support/player-actions';
import { createTestGame } from '../../src/test-support/test-game';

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
