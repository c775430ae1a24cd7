import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import { signIn } from '@bananas/sandbox/demo/sign-in';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startBananas } from '../test-support/run-bananas';
import { shellBuild, tempFolder } from '../test-support/small-builds';

const PATIENCE = { timeout: 60_000, interval: 200 };

async function start(SANDBOX_DIR: string, PORT = '0') {
  const command = startBananas(['start', '--site', await shellBuild()], { SANDBOX_DIR, PORT });
  onTestFinished(async () => {
    await command.stop('SIGKILL');
  });
  return { ...command, ready: () => command.printed(/^Ready: (http:\/\/127\.0\.0\.1:\d+)\n/m) };
}

async function post(url: string, body: object) {
  return (await fetch(url, { method: 'POST', body: JSON.stringify(body) })).json();
}

test('the game outlives a kill -9 at first start, another amid withdrawals, and a clean stop', async () => {
  const dir = await tempFolder();
  const interrupted = await start(dir);
  await vi.waitUntil(() => existsSync(join(dir, 'database')), { ...PATIENCE, interval: 20 });
  await interrupted.stop('SIGKILL');

  const first = await start(dir);
  const url = await first.ready();
  const assets = [{ template_id: LAND_TEMPLATES.common, count: 1 }];
  const made = await post(`${url}/sandbox/accounts`, { name: 'alice', assets });
  const alice = await signIn({ url, account: 'alice', keys: [made.private_key] });
  const list = () => post(`${url}/functions/v1/staking`, { action: 'list', owner: 'alice' });
  const onChain = async () =>
    (await (await fetch(`${url}/sandbox/state`)).json()).accounts.find(
      ({ name }) => name === 'alice',
    );

  await post(`${url}/sandbox/clock`, { frozen: true });
  await alice.call('staking', { action: 'stake', owner: 'alice', nft_ids: made.asset_ids });
  const { now } = await post(`${url}/sandbox/clock`, { advance: 86_400 });
  await alice.call('staking', { action: 'claim', stake_id: (await list()).stakes[0].id });
  const credited = BigInt((await list()).pending_units);

  const withdrawals = Array.from({ length: 8 }, () => ({
    waxTo: 'alice',
    amount: 5,
    request_id: randomUUID(),
  }));
  await Promise.any(withdrawals.map((payload) => alice.call('withdraw', payload)));
  await first.stop('SIGKILL');

  const second = await start(dir, new URL(url).port);
  await second.ready();
  await Promise.all(withdrawals.map((payload) => alice.call('withdraw', payload)));
  await expect.poll(async () => Number((await onChain()).bananas), PATIENCE).toBe(40);
  expect((await second.stop('SIGINT')).code).toBe(0);

  await (await start(dir, new URL(url).port)).ready();
  const pending_units = String(credited - 4_000_000_000n);
  expect(await list()).toMatchObject({ now, count: 1, pending_units });
  expect(await onChain()).toMatchObject({ bananas: expect.stringMatching(/^40\b/), nfts: 1 });
}, 300_000);
