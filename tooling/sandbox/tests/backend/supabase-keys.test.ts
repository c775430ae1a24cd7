import { DEVELOPER, SECRET_KEY, SERVICE_ROLE_KEY } from '../../src/supabase/project';
import { expect, test } from 'vitest';
import { createOperatedGame } from '../../src/test-support/operated-game';

const LOGS = [{ timestamp: 1, category: 'function', action: 'staking' }];

test.each([
  ['only a secret key', { default: SECRET_KEY }, ''],
  ['a secret key of another name', { mine: SECRET_KEY }, ''],
  ['a secret key, and a legacy key that is turned off', { default: SECRET_KEY }, 'turned-off'],
  ['only a legacy key', undefined, SERVICE_ROLE_KEY],
  ['a legacy key and an empty list of secret keys', {}, SERVICE_ROLE_KEY],
])('auth and storage work in a project with %s', async (_, keys, legacyKey) => {
  const env = { SUPABASE_SECRET_KEYS: JSON.stringify(keys), SUPABASE_SERVICE_ROLE_KEY: legacyKey };
  const game = await createOperatedGame({ env });
  expect((await game.view('users')).users[0].email).toBe(DEVELOPER.email);
  expect((await game.call('logs', { logs: LOGS })).body).toEqual({ stored: 1 });
});

test('with neither kind of key, both settings are named', async () => {
  const env = { SUPABASE_SECRET_KEYS: '', SUPABASE_SERVICE_ROLE_KEY: '' };
  await expect(createOperatedGame({ env })).rejects.toThrow(
    'no key in SUPABASE_SECRET_KEYS or SUPABASE_SERVICE_ROLE_KEY',
  );
});
