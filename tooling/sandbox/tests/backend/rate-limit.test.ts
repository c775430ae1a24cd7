import { expect, test } from 'vitest';
import { refusal } from '../test-support/moves';
import { createTestGame } from '../test-support/test-game';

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
