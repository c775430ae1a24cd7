import { cp, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bananas } from '@bananas/domain/money/amount';
import { expect, onTestFinished, test } from 'vitest';
import { openPglite } from './database/open-pglite';
import { signIn } from './demo/sign-in';
import { startSandbox } from './start-sandbox';

/**
 * A state folder that commit e696c41 wrote, with its database as a dump. Alice staked two Lands,
 * sold one to Bob after three days and withdrew 100 BANANAS. The game's clock is frozen.
 */
const FIXTURE = join(import.meta.dirname, 'test-support/format-1');

test('a state folder of format 1 opens whole, and its game goes on', async () => {
  const stateDir = await mkdtemp(join(tmpdir(), 'bananas-format-1-'));
  await cp(FIXTURE, stateDir, { recursive: true });
  const db = await openPglite({ dataDir: join(stateDir, 'database') });
  const dump = await readFile(join(FIXTURE, 'database.sql'), 'utf8');
  await db.transaction((tx) => tx.script(dump));
  await db.close();

  const sandbox = await startSandbox({ port: 0, stateDir });
  const { url, world } = sandbox;
  onTestFinished(() => sandbox.close().then(() => rm(stateDir, { recursive: true })));
  expect(world.accounts()).toMatchObject([
    { name: 'alice', nfts: 1 },
    { name: 'bob', nfts: 1 },
  ]);
  expect(world.balanceOf('alice')).toBe(bananas(150));

  const alice = await signIn({ url, account: 'alice', keys: [world.privateKeyOf('alice')] });
  const { stakes, pending } = await alice.call('staking', { action: 'list', owner: 'alice' });
  expect([stakes.length, pending]).toEqual([1, 200]);
  const claim = await alice.call('staking', { action: 'claim', stake_id: stakes[0].id });
  expect(claim.credited).toBe(300);
  await alice.call('withdraw', { waxTo: 'alice', amount: 500 });
  await expect.poll(() => world.balanceOf('alice'), { timeout: 30_000 }).toBe(bananas(650));
}, 120_000);
