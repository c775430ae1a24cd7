import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MAINNET_TEMPLATES } from '@bananas/domain/nfts/template-ids';
import { NFT_CONTRACT } from '@bananas/domain/nfts/templates';
import { CREATOR } from '@bananas/sandbox/chain/system-accounts';
import { startScratchSandbox } from '@bananas/sandbox/test-support/scratch-sandbox';
import { action } from '@bananas/sandbox/world/game-actions';
import { afterAll, afterEach, describe, expect, onTestFinished, test } from 'vitest';
import { runBananas } from '../test-support/run-bananas';
import { checkHealth } from './check-health';
import { examine } from './examine';

const OTHER_PASS = { ...MAINNET_TEMPLATES, pass: 7 };

const scratch = await mkdtemp(join(tmpdir(), 'bananas-doctor-'));
const sandbox = await startScratchSandbox({
  // The backend's own checks run only when a test says so.
  backendEnv: { HEALTH_CHECK_SECONDS: '3600' },
});
const { world, url } = sandbox;
afterEach(() => world.faults.clear());
afterAll(async () => {
  await sandbox.close();
  await rm(scratch, { recursive: true });
});

/** Each finding that is not ok, with its remedy. */
async function problems(config = {}, env = {}) {
  const findings = await examine(
    { ...sandbox.config, ...config },
    { ...sandbox.backendEnv, ...env },
  );
  return findings
    .filter(({ level }) => level !== 'ok')
    .map(({ text, remedy }) => `${text} -> ${remedy}`);
}

async function serve(handle) {
  const server = createServer(handle).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

function changePermissions(name: string, change) {
  const account = world.chain.accounts.get(name);
  const before = structuredClone(account.permissions);
  onTestFinished(() => void (account.permissions = before));
  change(
    Object.fromEntries(account.permissions.map((each) => [each.perm_name, each])),
    account.permissions,
  );
}

test('the sandbox is healthy', async () => {
  expect(await problems()).toEqual([]);
});

test.each([
  [{ chainId: '1'.repeat(64) }, {}, /serves the chain baba.*, not 1111/],
  [{ tokenContract: 'eosio.token' }, {}, /Token BANANAS not found on eosio.token/],
  [{ collection: 'other' }, {}, /other lacks the templates 898488, /],
  [{ backend: { url: `${url}/nowhere` } }, {}, /Backend .* deploy the functions/],
  [{ backend: { url, publicKey: 'sb_publishable_old' } }, {}, /public key gets HTTP 401/],
  [
    { ipfsGateways: [url, `${url}/v1/chain`] },
    {},
    /gateway .*chain answers HTTP 404 for \/ipfs\/\w+/,
  ],
  [{}, { COLLECTION: 'other' }, /collection is bananasgames, but COLLECTION is other/],
  [{ templates: OTHER_PASS }, {}, /bananasgames lacks the templates 7 -> .* TEMPLATES setting/],
  [{}, { TEMPLATES: JSON.stringify(OTHER_PASS) }, /templates is 898488 .*, but TEMPLATES is 7 /],
  [{ templates: OTHER_PASS }, {}, /config's templates are not those of the rules/],
  [{}, { BREED_COOLDOWN_HOURS: '5' }, /differs from the rules, and has no effect -> .*rules set/],
  [
    {},
    { REWARD_POOL: '80M', CHAIN_ID: 'x' },
    /wrong: CHAIN_ID must .*; REWARD_POOL must be an amount/,
  ],
  [{}, { TEMPLATES: '{pass: 7}' }, /wrong: TEMPLATES must be JSON\./],
  [{}, { HOT_KEY: 'secret nonsense' }, /wrong: HOT_KEY must be a private key\./],
  [
    {},
    { HOT_KEY: String(world.privateKeyOf(CREATOR)) },
    /cleos set account permission bananasvault hot PUB_K1_/,
  ],
  [{}, { HOT_PERMISSION: 'active' }, /HOT_PERMISSION is active/],
  [{}, { MINTER_ACCOUNT: 'nobody' }, /There is no account nobody/],
])('a wrong setting is named: %#', async (config, env, problem) => {
  expect(await problems(config, env)).toContainEqual(expect.stringMatching(problem));
});

test.each([
  ['chain_host_down', [/Chain host .*\d could not be checked: HTTP 503/]],
  ['index_host_down', [/Index host .*\d could not be checked/]],
  ['index_host_no_transfers', [/Index host .*\d lists no transfers -> .* store_transfers/]],
  ['ipfs_retired', [/IPFS gateway .* answers HTTP 429/]],
  ['history_down', [/History host/, /History host/]],
  ['treasury_empty', [/holds 0 BANANAS -> Send BANANAS to bananasvault/]],
  ['minter_out_of_ram', [/bananasmints has 0 bytes of RAM free -> Buy RAM/]],
  ['treasury_out_of_cpu', [/bananasvault has 0 µs of CPU free -> Stake WAX/]],
])('under %s it finds that and nothing else', async (fault, expected) => {
  world.faults.set({ [fault]: true });
  expect(await problems()).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
});

test.each([
  ['is retired', 429, /answers HTTP 429/],
  ['shows a notice in place of the picture', 200, /gives 7 bytes of text\/html/],
])('a gateway that %s fails', async (_, status, problem) => {
  const gateway = await serve((_request, reply) =>
    reply.writeHead(status, { 'content-type': 'text/html' }).end('Retired'),
  );
  expect(await problems({ ipfsGateways: [gateway] })).toEqual([expect.stringMatching(problem)]);
});

test("a history host that refuses only the worker's query fails", async () => {
  const host = await serve(async ({ url: path }, reply) => {
    if (path.includes('filter=') && path.includes('sort=asc')) reply.writeHead(400).end();
    else reply.end(await (await world.fetch(url + path)).text());
  });
  expect(await problems({}, { HISTORY_HOSTS: host })).toEqual([
    expect.stringMatching(/History host .* HTTP 400/),
  ]);
});

test.each([
  [{ last_indexed_block: -7200 }, [/History host .* is 1h behind/]],
  [{ first_indexed_block: 3 }, [/No history host has the full history/]],
  [{ missing_blocks: 1200 }, [/lacks 1,200 blocks/]],
])('a history host whose health is off by %o is not called sound', async (changes, expected) => {
  const host = await serve(async ({ url: path, method }, reply) => {
    const body = method === 'POST' ? '{"block_num":2}' : undefined;
    const json = await (await world.fetch(url + path, { method, body })).json();
    for (const [name, change] of Object.entries(json.health ? changes : {})) {
      json.health.at(-1).service_data[name] += change;
    }
    reply.end(JSON.stringify(json));
  });
  expect(await problems({}, { HISTORY_HOSTS: host })).toEqual(
    expected.map((pattern) => expect.stringMatching(pattern)),
  );
});

test('one host for both chain and history is warned of', async () => {
  expect(await problems({}, { CHAIN_HOSTS: url, HISTORY_HOSTS: url })).toEqual([
    expect.stringContaining('its word alone moves money'),
  ]);
});

test('a minter whose right was taken away gets the action that gives it back', async () => {
  const account = { account_to_add: world.minter, account_to_remove: world.minter };
  const change = (name) =>
    world.push([
      action(CREATOR, NFT_CONTRACT, name, { collection_name: world.collection, ...account }),
    ]);
  change('remcolauth');
  onTestFinished(() => void change('addcolauth'));
  expect(await problems()).toEqual([
    expect.stringMatching(/may not mint .* addcolauth .* -p bananasmaker/),
  ]);
});

test.each([
  ['is not linked to bananastoken transfer', ({ hot }) => (hot.linked_actions = [])],
  ['can also sign eosio ""', ({ hot }) => hot.linked_actions.push({ account: 'eosio' })],
  [
    'also counts for bananasvault@owner',
    ({ hot, owner }) => (owner.required_auth = hot.required_auth),
  ],
  [
    'also counts for bananasvault@below',
    ({ active }, all) => all.push({ ...active, perm_name: 'below', parent: 'hot' }),
  ],
  [
    'also counts for bananasvault@active',
    ({ active }) =>
      active.required_auth.accounts.push({
        permission: { actor: world.minter, permission: 'hot' },
        weight: 1,
      }),
  ],
])('a hot key that %s fails', async (problem, change) => {
  changePermissions(world.treasury, change);
  expect(await problems()).toEqual([expect.stringContaining(problem)]);
});

test('a first round of the worker is waited for, and a silent worker fails', async () => {
  const silent = [{ name: 'worker', ok: false }];
  const answers = [
    silent,
    [
      { name: 'worker', ok: true },
      { name: 'jobs', ok: true },
    ],
  ];
  const host = await serve((_request, reply) => {
    const checks = answers.shift() ?? silent;
    reply.writeHead(checks[0].ok ? 200 : 503).end(JSON.stringify({ ok: checks[0].ok, checks }));
  });
  const config = { backend: { url: host } };
  expect(await checkHealth(config)).toMatchObject([{ level: 'ok' }]);
  expect(await checkHealth(config, 0)).toMatchObject([
    { level: 'fail', text: 'The worker is silent', remedy: expect.stringContaining('schedule') },
  ]);
});

describe('the command', () => {
  test("passes on a site's address alone, and says what it left out", async () => {
    const { code, output } = await runBananas(['doctor', url]);
    expect(output).toMatch(/warn +The hot key, .* were not checked/);
    expect(code).toBe(0);
  });

  test('fails over an empty treasury without any secret', async () => {
    async function recheck(verdict: boolean) {
      await sandbox.db.query(`update game.features set checking_since = 'epoch'`);
      const health = async () => (await fetch(`${url}/functions/v1/health`)).ok;
      await expect.poll(health, { timeout: 20_000 }).toBe(verdict);
    }
    world.faults.set({ treasury_empty: true });
    await recheck(false);
    const { code, output } = await runBananas(['doctor', url]);
    world.faults.clear();
    await recheck(true);
    expect(output).toMatch(/fail +.*"treasury" is not passing\n +To fix it: Send BANANAS/);
    expect(code).toBe(1);
  });

  test('fails on files, says how to fix it, and prints no secret', async () => {
    const [config, secrets] = [join(scratch, 'config.json'), join(scratch, 'secrets.env')];
    await writeFile(config, JSON.stringify(sandbox.config));
    await writeFile(
      secrets,
      Object.entries({ ...sandbox.backendEnv, TEMPLATES: `'${JSON.stringify(MAINNET_TEMPLATES)}'` })
        .map((pair) => pair.join('='))
        .join('\n'),
    );
    world.faults.set({ minter_out_of_ram: true });
    const { code, output } = await runBananas(['doctor', config, '--secrets', secrets]);
    expect(output).toMatch(/fail +bananasmints has 0 bytes of RAM free\n +To fix it: Buy RAM/);
    expect(output).not.toContain(sandbox.backendEnv.HOT_KEY);
    expect(code).toBe(1);
  });
});
