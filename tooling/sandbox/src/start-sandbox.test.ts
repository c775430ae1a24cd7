import { once } from 'node:events';
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { RARITIES } from '@bananas/domain/nfts/rarity';
import { SiteConfig } from '@bananas/site/site-config';
import * as v from 'valibot';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { startSandbox } from './start-sandbox';

import { startScratchSandbox } from './test-support/scratch-sandbox';

const scratch = await mkdtemp(join(tmpdir(), 'bananas-sandbox-'));
const stateDir = join(scratch, 'state');
const sandbox = await startSandbox({
  port: 0,
  stateDir,
  async prepareSite(dir) {
    await mkdir(join(dir, 'remotes'));
    await writeFile(join(dir, 'remotes/entry.js'), 'run();'.repeat(1000));
    await writeFile(join(dir, 'remotes.json'), '{"remotes":[{"entry":"/remotes/entry.js"}]}');
    await writeFile(join(dir, 'index.html'), 'home');
    await writeFile(join(dir, 'app.html'), 'fallback');
  },
});
afterAll(async () => {
  await sandbox.close();
  await rm(scratch, { recursive: true });
});

const get = (path: string) => fetch(sandbox.url + path);
async function post(path: string, body: unknown) {
  const text = typeof body === 'string' ? body : JSON.stringify(body);
  const reply = await fetch(sandbox.url + path, { method: 'POST', body: text });
  return { status: reply.status, ...(await reply.json()) };
}

describe('starting', () => {
  test('all that a first start sent is in a block by the time it is ready', async () => {
    const fresh = await startScratchSandbox();
    onTestFinished(() => fresh.close());
    const { chain } = fresh.world;
    expect(chain.transactions.at(-1).block).toBeLessThanOrEqual(chain.view().head);
  });

  test("the wax profile has production's limits, and hosts that are named are reached over HTTP", async () => {
    const asked = [];
    const node = createServer((request, response) => {
      asked.push(request.url);
      response.writeHead(503).end();
    });
    await once(node.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void node.close());
    const host = `http://127.0.0.1:${node.address().port}`;
    const outside = { CHAIN_HOSTS: `${host}/node`, ALERT_WEBHOOK_URL: `${host}/alerts` };
    const environment = { SANDBOX_PROFILE: 'wax', ...outside };
    const wax = await startSandbox({
      port: 0,
      stateDir: join(scratch, 'wax'),
      environment,
      seed: false,
    });
    onTestFinished(() => wax.close());

    expect(asked).toContain('/node/v1/chain/get_info');
    expect(wax.world.nodeRequests.total).toBe(0);
    expect(wax.config.chainHosts).toHaveLength(3);
    expect((await fetch(`${wax.config.chainHosts[2]}/v1/chain/get_info`)).ok).toBe(true);
    const secrets = parseEnv(await readFile(join(scratch, 'wax/secrets.env'), 'utf8'));
    expect(secrets).toMatchObject({ ...outside, DRAW_DISTANCE: '24' });
    expect(secrets).not.toHaveProperty('RATE_LIMIT_PER_MINUTE');
  });

  test('a second start on the folder, and a taken port, are refused by name', async () => {
    await expect(startSandbox({ port: 0, stateDir })).rejects.toThrow(
      `already running on ${stateDir}`,
    );

    const port = Number(new URL(sandbox.url).port);
    const other = { port, stateDir: join(scratch, 'other') };
    await expect(startSandbox(other)).rejects.toThrow(new RegExp(`Port ${port}.* already in use`));
    // The failed start has let go of its folder, so the same mistake gets the same answer.
    await expect(startSandbox(other)).rejects.toMatchObject({ code: 'port_taken' });
  });

  test("a folder with someone else's database is refused and left alone", async () => {
    const foreign = join(scratch, 'foreign');
    await mkdir(join(foreign, 'database'), { recursive: true });
    await expect(startSandbox({ port: 0, stateDir: foreign })).rejects.toThrow('no sandbox made');
    expect(await readdir(foreign)).toEqual(['database']);
  });

  test('a chain whose database is gone is refused', async () => {
    const orphan = join(scratch, 'orphan');
    await mkdir(orphan);
    for (const file of ['secret', 'ready']) await writeFile(join(orphan, file), '');
    await expect(startSandbox({ port: 0, stateDir: orphan })).rejects.toMatchObject({
      code: 'database_mismatch',
    });
  });

  test.each(['topbanana', 'peel.wam'])(
    '%s has stakes past their lock, with rewards',
    async (owner) => {
      const { stakes, now } = await post('/functions/v1/staking', { action: 'list', owner });
      expect(stakes.map(({ kind }) => kind).toSorted()).toEqual(['land', 'parent']);
      for (const stake of stakes) {
        expect(Date.parse(stake.unlock_at)).toBeLessThan(Date.parse(now));
        expect(stake.pending_tokens).toBeGreaterThan(1000);
      }
      expect(sandbox.world.assetsOf(owner).length).toBeGreaterThan(2 * RARITIES.length);
    },
  );
});

describe('the site', () => {
  test('its config is valid, and its remotes come from the next port, compressed and for ever', async () => {
    expect(v.parse(SiteConfig, await (await get('/config.json')).json()).sandbox).toBe(true);
    const list = await get('/remotes.json');
    expect(list.headers.get('cache-control')).toBe('no-cache');

    const { entry } = (await list.json()).remotes[0];
    expect(Number(new URL(entry).port)).toBe(Number(new URL(sandbox.url).port) + 1);
    expect(Object.fromEntries((await fetch(entry)).headers)).toMatchObject({
      'access-control-allow-origin': '*',
      'cache-control': expect.stringContaining('immutable'),
      'content-encoding': 'gzip',
    });
  });

  test('a route gets the fallback page, a missing script an uncached 404, and state stays private', async () => {
    expect(await (await get('/')).text()).toBe('home');
    for (const path of ['/scanner', '/..%2fsecret', '/secret']) {
      expect(await (await get(path)).text()).toBe('fallback');
    }
    const missing = await get('/static/gone.js');
    expect([missing.status, missing.headers.get('cache-control')]).toEqual([404, 'no-cache']);
  });
});

describe('the calls behind /sandbox', () => {
  test("a frozen clock moves by exactly what is asked, and is the backend's", async () => {
    const before = await post('/sandbox/clock', { frozen: true });
    const { now } = await post('/sandbox/clock', { advance: 90 });
    expect(Date.parse(now) - Date.parse(before.now)).toBe(90_000);
    expect(await post('/functions/v1/staking', { action: 'list', owner: 'nobody' })).toMatchObject({
      now,
    });
  });

  test('a fault holds until it is switched off', async () => {
    await post('/sandbox/faults', { chain_down: true });
    expect((await get('/v1/chain/get_info')).ok).toBe(false);
    await post('/sandbox/faults', { chain_down: false });
    expect((await get('/v1/chain/get_info')).ok).toBe(true);
  });

  test.each([
    ['clock', { advance: -1 }, 'advance must not be negative'],
    ['clock', { advance: '30d' }, 'advance must be a number'],
    ['clock', { advnce: 60 }, 'advnce'],
    ['clock', '{"advance": 60', 'JSON'],
    ['faults', { chain_dwn: true }, 'chain_dwn'],
    ['faults', { chain_down: 'yes' }, 'chain_down must be true or false'],
    ['accounts', { name: 'Not A Name' }, 'name must'],
    ['accounts', { name: 'topbanana' }, 'topbanana'],
  ])('%s refuses %j', async (call, body, reason) => {
    const { status, error, code } = await post(`/sandbox/${call}`, body);
    expect([Math.floor(status / 100), error, code]).toEqual([
      4,
      expect.stringContaining(reason),
      expect.any(String),
    ]);
  });
});
