import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { addSecrets } from './launch/game-folder';
import { readSecretsFile } from './read-secrets';

const folder = await mkdtemp(join(tmpdir(), 'bananas-secrets-'));
afterAll(() => rm(folder, { recursive: true }));

const PLAIN = `COLLECTION=one\nEMPTY=\nTEMPLATES='{"pass":1}'\n`;

test.each([
  ['plain', PLAIN],
  [
    'with lines of spaces and tabs',
    `  \nCOLLECTION=one\n \t \nEMPTY= \n   \nTEMPLATES='{"pass":1}'`,
  ],
  ['indented, with comments', `  # a=b\n  export COLLECTION = one # why\n\tTEMPLATES={"pass":1}\n`],
  ['by Notepad', `\uFEFF${PLAIN.replaceAll('\n', '\r\n')}`],
  ['by PowerShell', Buffer.from(`\uFEFF${PLAIN}`, 'utf16le')],
])('a secrets file reads alike when saved %s', async (_, content) => {
  const file = join(folder, 'secrets.env');
  await writeFile(file, content);
  expect(await readSecretsFile(file)).toEqual({ COLLECTION: 'one', TEMPLATES: '{"pass":1}' });
  await addSecrets(folder, { HOT_KEY: 'added' });
  expect(await readSecretsFile(file)).toMatchObject({ COLLECTION: 'one', HOT_KEY: 'added' });
});

async function read(...names: string[]) {
  const file = join(folder, 'names.env');
  await writeFile(file, names.map((name) => `${name}=1\n`).join(''));
  return readSecretsFile(file);
}

test.each([
  ['REWARD_POOLS', /Did you mean REWARD_POOL\?$/],
  ['reward_pool', /Did you mean REWARD_POOL\?$/],
  ['REWARD_POOL_SIZE', /Did you mean REWARD_POOL\?$/],
  ['ALERT_WEBHOOK', /Did you mean ALERT_WEBHOOK_URL\?$/],
  ['BREED_COOLDOWN_HOUR', /Did you mean BREED_COOLDOWN_HOURS\? .*"cooldown_hours" in the rules/],
  ['PASS_PRICE', /setting\. It is "pass_price" in the rules\. .*bananas rules set/],
  ['BREED_PASS_PRICE', /It is "pass_price" in the rules/],
  ['IPFS_GATEWAY', /It is "ipfsGateways" in config\.json/],
])('%s is refused, with what was meant', async (name, meaning) => {
  await expect(read(name)).rejects.toThrow(meaning);
});

test("a name that is like none is kept, with a warning and no guess; other programs' get none", async () => {
  const warn = vi.spyOn(console, 'warn').mockReturnValue();
  const strange = ['SENTRY_DSN', 'API_KEY', 'OLD_HOT_KEY'];
  const names = [...strange, 'HOT_KEY', 'AWS_REGION', 'SUPABASE_ACCESS_TOKEN'];
  expect(Object.keys(await read(...names))).toEqual(names);
  expect(warn.mock.calls.flat()).toEqual(
    strange.map((name) =>
      expect.stringMatching(`^warning: ${name} in .* is not a known setting. `),
    ),
  );
  warn.mockRestore();
});

test('every name that format 2 wrote or documented is known', async () => {
  const warn = vi.spyOn(console, 'warn').mockReturnValue();
  const names =
    `SITE_ORIGIN CHAIN_ID CHAIN_HOSTS INDEX_HOSTS HISTORY_HOSTS COLLECTION TOKEN_CONTRACT
    TREASURY_ACCOUNT MINTER_ACCOUNT HOT_PERMISSION HOT_KEY WALLET_TOKEN_SECRET WORKER_SECRET
    DEVELOPER_EMAIL DEVELOPER_PASSWORD DATABASE_URL TEMPLATES SUPABASE_URL SUPABASE_SECRET_KEYS
    SUPABASE_PUBLISHABLE_KEYS REWARD_POOL MIN_WITHDRAWAL BREED_COOLDOWN_HOURS DRAW_DISTANCE
    ROULETTE_ACCOUNTS PAYOUT_EXPIRY_SECONDS ALERT_WEBHOOK_URL HEALTH_CHECK_SECONDS PARALLEL_REQUESTS
    RATE_LIMIT_PER_MINUTE SCANNER_INDEX_CALLS_PER_MINUTE LOG_UPLOADS_PER_MINUTE
    RELEASE_REPORTS_PER_MINUTE`.split(/\s+/);
  expect(Object.keys(await read(...names))).toEqual(names);
  expect(warn).not.toHaveBeenCalled();
  warn.mockRestore();
});
