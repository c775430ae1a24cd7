// Needs a Postgres server in TEST_DATABASE_URL, PgBouncer, Deno and the Supabase CLI.
import { setTimeout as sleep } from 'node:timers/promises';
import { openPostgres } from '@bananas/backend/database/open-postgres';
import { FUNCTION_TIMEOUTS } from '@bananas/backend/database/timeouts';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

import { bananas } from '@bananas/domain/money/amount';
import { CHILD_TEMPLATES, LAND_TEMPLATES, PASS_TEMPLATE } from '@bananas/domain/nfts/templates';
import { signIn } from '@bananas/sandbox/demo/sign-in';
import { DEVELOPER, PUBLISHABLE_KEY } from '@bananas/sandbox/supabase/project';
import { expect, test } from '../test-support/on-deno';

test('the bundled functions stake, claim, withdraw and breed under Deno 2.1, through PgBouncer', async ({
  deployed,
}) => {
  const { sandbox, project, gateway, databaseUrl, poolerUrl } = deployed;
  const functions = `${sandbox.url}/functions/v1`;
  const { name, privateKey, assetIds } = await sandbox.createAccount({
    bananas: 1800,
    assets: [
      { template_id: CHILD_TEMPLATES.mythic, count: 2 },
      { template_id: LAND_TEMPLATES.mythic, count: 1 },
      { template_id: PASS_TEMPLATE, count: 1 },
    ],
  });
  const [parentA, parentB, land] = assetIds;
  const visit = { url: sandbox.url, account: name, keys: [privateKey], fetch: gateway };
  const { call, sign } = await signIn(visit);

  /** What the schedule does. */
  async function runWorker() {
    const headers = { Authorization: `Bearer ${sandbox.backendEnv.WORKER_SECRET}` };
    const reply = await gateway(`${functions}/worker`, { method: 'POST', headers, body: '{}' });
    expect(Object.values((await reply.json()).errors).filter(Boolean)).toEqual([]);
  }

  await test.step('every function is configured, answers, and holds nothing of the sandbox', async () => {
    const config = await readFile(join(project, 'config.toml'), 'utf8');
    const names = await readdir(join(project, 'functions'));
    expect(names).toEqual(expect.arrayContaining(['worker', 'staking', 'staking-worker']));
    for (const each of names) {
      expect(config).toContain(`"./functions/${each}/index.js"\nverify_jwt = false`);
      const code = await readFile(join(project, 'functions', each, 'index.js'), 'utf8');
      expect(/tooling\/sandbox|pglite|PVT_K1_\w{20}/.exec(code)?.[0]).toBeUndefined();
      expect((await gateway(`${functions}/${each}`, { method: 'OPTIONS' })).ok).toBe(true);
    }
  });

  await test.step('stake, claim and withdraw', async () => {
    await runWorker();
    const { results } = await call('staking', { action: 'stake', owner: name, nft_ids: [land] });
    // Deployed functions keep real time, in which this Land earns 0.017 a second.
    const list = () => call('staking', { action: 'list', owner: name });
    await expect.poll(async () => (await list()).stakes[0].pending_tokens).toBeGreaterThan(0.02);
    await runWorker();
    await call('staking', { action: 'claim', stake_id: results[0].stake.id });

    await call('withdraw', { waxTo: name, amount: '0.02' });
    await expect.poll(() => sandbox.balanceOf(name)).toBe(bananas(1800) + 2_000_000n);
  });

  await test.step('breed', async () => {
    const parents = { parentA, parentB };
    const { order_id, to_sign } = await call('orders', {
      action: 'open',
      kind: 'breed',
      ...parents,
    });
    await call('mint-banana', { to: name, ...parents, order_id, signed: await sign(to_sign) });
    await expect(async () => {
      await runWorker();
      const { order } = await call('orders', { action: 'get', order_id });
      expect(order).toMatchObject({ step: 'done', outcome: 'mint', rarity: 'mythic' });
    }).toPass({ timeout: 60_000 });
    expect(await sandbox.assetsOf(name)).toHaveLength(assetIds.length + 1);
    expect(await sandbox.balanceOf(name)).toBe(2_000_000n);
  });

  await test.step('the timeouts work through the pooler', async () => {
    const operator = openPostgres(databaseUrl);
    await operator.transaction(async (tx) => {
      await tx.script('lock game.stakes');
      await expect(call('staking', { action: 'list', owner: name })).rejects.toThrow(
        /503: .*database_busy/,
      );
    });
    const pooled = openPostgres(poolerUrl, 1, { ...FUNCTION_TIMEOUTS, idleMs: 200 });
    await expect(pooled.transaction(() => sleep(1500))).rejects.toThrow('The server stalled');
    await Promise.all([operator.close(), pooled.close()]);
    expect((await call('staking', { action: 'list', owner: name })).stakes).toHaveLength(1);
  });

  await test.step('supabase-js, inside the bundle, knows the developer', async () => {
    const login = {
      method: 'POST',
      headers: { apikey: PUBLISHABLE_KEY },
      body: JSON.stringify(DEVELOPER),
    };
    const session = await fetch(`${sandbox.url}/auth/v1/token?grant_type=password`, login);
    const headers = { Authorization: `Bearer ${(await session.json()).access_token}` };
    const { users } = await (await gateway(`${functions}/admin?users=1`, { headers })).json();
    expect(users).toHaveLength(2);
  });
});
