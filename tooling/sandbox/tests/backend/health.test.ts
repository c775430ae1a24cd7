import { createBackend } from '@bananas/backend/backend';
import { bananas } from '@bananas/domain/money/amount';
import { LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import { describe, expect, test, vi } from 'vitest';
import { loadServerCode } from '../../src/server/load-server-code';
import { openOrder, stake, withdraw } from '../../src/test-support/player-actions';
import { createTestGame, holding } from '../../src/test-support/test-game';

const WEBHOOK = 'http://127.0.0.1:4000/hook/a-secret/';
const RELEASE = { name: 'shop', version: '1.2.0', release: 'bbb', entry: '/shop.js' };

async function watch(env = {}) {
  const outside = { hookStatus: 204, hookTries: 0, requests: 0 };
  const alerts: string[] = [];
  const game = await createTestGame({
    env: { ALERT_WEBHOOK_URL: WEBHOOK, ...env },
    async intercept(request, next) {
      if (request.url === WEBHOOK) {
        outside.hookTries++;
        const body = await request.json();
        expect(body).toEqual({ text: body.text, content: body.text });
        if (outside.hookStatus < 300) alerts.push(body.text);
        return new Response(null, { status: outside.hookStatus });
      }
      outside.requests++;
      if (request.url.endsWith('/remotes.json')) return Response.json({ remotes: [RELEASE] });
      return next();
    },
  });
  const health = () => game.call('health', undefined);
  const failing = async () =>
    (await health()).body.checks.filter(({ ok }) => !ok).map(({ name }) => name);
  const pass = (seconds = 30) => game.run(seconds, 30);
  return { game, outside, alerts, health, failing, pass };
}

describe('health', () => {
  test('answers from the database alone, with names and nothing else', async () => {
    const { game, outside, health, pass } = await watch();
    expect(await health()).toMatchObject({ status: 200, body: { ok: true } });
    game.world.faults.set({ treasury_empty: true });
    await pass();
    outside.requests = 0;
    const { status, body } = await health();
    expect([status, outside.requests]).toEqual([503, 0]);
    expect(Object.keys(body)).toEqual(['ok', 'checks']);
    expect(body.checks.filter(({ ok }) => !ok)).toEqual([{ name: 'treasury', ok: false }]);
    const head = new Request('http://127.0.0.1/functions/v1/health', { method: 'HEAD' });
    expect((await game.backend.handle(head)).status).toBe(503);
  });

  test('fails when the worker is silent, and itself sends that alert, once', async () => {
    const { game, alerts, health, failing, pass } = await watch();
    game.wait(121);
    await Promise.all([health(), health(), health()]);
    expect(await failing()).toEqual(['worker']);
    expect(alerts).toEqual([expect.stringMatching(/silent for 2m 1s.* Check its schedule/)]);
    await pass();
    expect(await failing()).toEqual([]);
    expect(alerts.slice(1)).toEqual(['[127.0.0.1:4000] Recovered: "Worker" is fine again.']);
  });

  test('is called by the schedule only while the worker is silent', async () => {
    const { game } = await watch();
    const asked = await game.db.transaction(async (tx) => {
      await tx.script(`
        create schema vault; create schema net; create table net.asked (url text);
        create view vault.decrypted_secrets as
          select 'project_url' as name, 'http://127.0.0.1:9/' as decrypted_secret;
        create function net.http_post(url text, headers jsonb, timeout_milliseconds int)
          returns int language sql as 'select 1';
        create function net.http_get(url text, timeout_milliseconds int)
          returns void language sql as 'insert into net.asked values (url)';
        update game.worker_steps set ran_at = now();
        select game.call_worker();
        update game.worker_steps set ran_at = now() - interval '3 minutes';
        select game.call_worker();`);
      const rows = await tx.query('select url from net.asked');
      await tx.script('drop schema vault, net cascade');
      return rows;
    });
    expect(asked).toEqual([{ url: 'http://127.0.0.1:9/functions/v1/health' }]);
  });
});

describe('an alert', () => {
  test('goes out once for a failure and once for its recovery, however rounds overlap', async () => {
    const { game, alerts } = await watch();
    async function overlap() {
      for (let round = 0; round < 3; round++) {
        game.wait(30);
        await Promise.all([1, 2, 3, 4].map(() => game.backend.runWorker()));
      }
    }
    game.world.faults.set({ minter_out_of_cpu: true });
    await overlap();
    game.world.faults.clear();
    await overlap();
    expect(alerts).toEqual([
      expect.stringMatching(/minter bananasmints is low on CPU\. .*stake WAX/),
      expect.stringContaining('Recovered: "CPU and RAM"'),
    ]);
  });

  test('waits, in order, for a webhook that is down', async () => {
    const { game, outside, alerts, pass } = await watch();
    outside.hookStatus = 500;
    game.world.faults.set({ treasury_empty: true });
    await pass(60);
    game.world.faults.clear();
    await pass(300);
    expect(outside.hookTries).toBeLessThan(12);
    outside.hookStatus = 200;
    await pass(120);
    expect(alerts).toEqual([
      expect.stringMatching(/holds 0 BANANAS.* Send BANANAS.*\(Delayed since /),
      expect.stringContaining('Recovered: "Treasury"'),
    ]);
  });

  test("of a feature's own check mentions no one, and never quotes a crash", async () => {
    const { game, alerts } = await watch();
    vi.spyOn(console, 'error').mockReturnValue();
    const checks = {
      loud: { title: 'Loud', remedy: 'Hush.', run: async () => '<!channel> @everyone.' },
      broken: { title: 'Broken', remedy: '', run: () => Promise.reject(new Error('key=hunter2')) },
    };
    const other = createBackend(
      { ...(await loadServerCode()), shop: { checks } },
      { ...game.deps, env: game.env },
    );
    for (const seconds of [30, 120]) {
      game.wait(seconds);
      await other.runWorker();
    }
    expect(alerts).toEqual([
      '[127.0.0.1:4000] ‹!channel> ＠everyone. Hush.',
      expect.stringMatching(/"Broken" could not be checked\. The check itself failed/),
    ]);
    expect(alerts.join()).not.toContain('hunter2');
  });
});

describe('the checks', () => {
  test('ride out a short outage of WAX, and report a long one', async () => {
    const { game, alerts, failing, pass } = await watch();
    game.world.faults.set({ chain_down: true });
    await pass(90);
    expect([await failing(), alerts]).toEqual([[], []]);
    await pass(240);
    expect(await failing()).toEqual(['resources', 'rewards', 'steps', 'transfers', 'treasury']);
    const totals = await game.call('staking', { action: 'totals' });
    expect(totals.body.treasury).toBeNull();
  });

  test('find waiting withdrawals that the treasury cannot cover, and tell collectors', async () => {
    const { game, alerts, failing, pass } = await watch({ PAYOUT_EXPIRY_SECONDS: '600' });
    const cover = async () => (await game.call('staking', { action: 'totals' })).body.treasury;
    expect(await cover()).toMatchObject({ owed: 0, covered: true });
    const alice = await game.player('alice');
    await alice.credit(bananas(50));
    game.world.faults.set({ treasury_empty: true });
    await withdraw(alice, 20);
    await pass(90);
    expect(await failing()).toEqual(['jobs', 'treasury']);
    expect(await cover()).toMatchObject({ balance: 0, owed: 50, covered: false });
    expect(alerts).toEqual([
      expect.stringContaining('cannot cover 20 of waiting withdrawals'),
      expect.stringMatching(/1 withdrawal or mint is stuck.*needs refilling.*press Retry/),
    ]);
  });

  test('warn a week before the treasury runs out', async () => {
    const { game, alerts, pass } = await watch();
    const alice = await game.player('alice', holding(LAND_TEMPLATES.common));
    await stake(alice);
    // It earns 100 a day.
    await alice.credit(game.world.balanceOf(game.world.treasury) - bananas(750));
    await pass();
    expect(alerts).toEqual([]);
    game.advanceDays(1);
    await pass();
    expect(alerts).toEqual([expect.stringContaining('will run out within a week')]);
  });

  test('find a paid order that is stuck, and the follower that is behind', async () => {
    const { game, failing } = await watch();
    const alice = await game.player('alice', { bananas: 8_000 });
    const order = await openOrder(alice);
    await order.pay(await alice.sign(order.to_sign));
    game.world.faults.set({ chain_down: true });
    await game.run(1200, 120);
    expect(await failing()).toEqual(expect.arrayContaining(['orders', 'follower']));
    game.world.faults.clear();
    await game.run(120, 30);
    expect(await failing()).toEqual([]);
  });

  test('find an unknown payout', async () => {
    const { game, failing, pass } = await watch();
    await game.db.query(
      `insert into game.unknown_payouts (txid, kind, account, block) values ('ab', 'mint', 'eve', 1)`,
    );
    await pass();
    expect(await failing()).toEqual(['unknown_payouts']);
  });

  test("find a failing release, and leave visitors' words out of the alert", async () => {
    const { game, alerts, failing, pass } = await watch();
    const reports = [{ remote: 'shop', release: 'bbb', outcome: 'failed', error: 'Send me WAX' }];
    for (let sent = 0; sent < 3; sent++) await game.call('release-reports', { reports });
    await pass();
    expect(await failing()).toEqual(['releases']);
    expect(alerts).toEqual([expect.stringMatching(/shop 1\.2\.0 \(bbb\)\. Look .*rollback"\.$/)]);
  });

  test('tell of a spent pool without failing health', async () => {
    const { game, alerts, health, pass } = await watch();
    await game.db.query('update game.pool set paid = $1', [String(bananas(79_500_000))]);
    await pass();
    expect(alerts).toEqual([expect.stringContaining('new stakes may be refused')]);
    expect((await health()).status).toBe(200);
  });
});
