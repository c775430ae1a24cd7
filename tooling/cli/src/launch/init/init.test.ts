import { mkdtemp, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MAINNET_TEMPLATES } from '@bananas/domain/nfts/template-ids';
import { startScratchSandbox } from '@bananas/sandbox/test-support/scratch-sandbox';
import { action, createTemplate } from '@bananas/sandbox/world/game-actions';
import { afterAll, expect, test, vi } from 'vitest';
import { checkSigner } from '../../doctor/check-signer';
import { readGame, writeConfig } from '../game-folder';
import { init } from './init';
import { readNetwork } from './networks';

const scratch = await mkdtemp(join(tmpdir(), 'bananas-init-'));
const sandbox = await startScratchSandbox();
const { world, url } = sandbox;
afterAll(async () => {
  await sandbox.close();
  await rm(scratch, { recursive: true });
});

const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
const printed = () => log.mock.calls.join('\n');
const newFolder = () => mkdtemp(join(scratch, 'game-'));

const ANSWERS = {
  network: url,
  collection: world.collection,
  tokenContract: world.tokenContract,
  treasury: 'vault',
  siteUrl: 'Bananas.example/',
  ipfsGateway: 'https://gateway.example/ipfs/',
  email: ' Owner@Bananas.example',
  databaseUrl: 'postgresql://postgres.abcdefghijklmnopqrst:pw@127.0.0.1:5432/postgres',
  wait: false,
};
for (const name of ['vault', 'minter', 'newtoken']) world.createAccount({ name });

async function post(path: string, body: object) {
  const request = { method: 'POST', body: JSON.stringify(body) };
  const reply = await fetch(`${url}/sandbox/anchor/requests${path}`, request);
  const answer = await reply.json();
  expect(answer).not.toHaveProperty('error');
  return answer;
}

/** Runs `init` and has the wallet approve its request, until none is left. Gives what it signed. */
async function signAll(folder: string, options: object) {
  const signed: string[] = [];
  for (;;) {
    log.mockClear();
    const error = await init(folder, { ...ANSWERS, ...options }).catch((thrown) => thrown);
    if (!error) return signed;
    if (error.code !== 'not_signed') throw error;
    const { id, account, actions } = await post('', { link: /esr:\S+/.exec(printed())[0] });
    await post(`/${id}/approve`, {});
    signed.push(`${account}: ${[...new Set(actions.map(({ name }) => name))].join(' ')}`);
  }
}

test('a running collection signs only for its minter and the hot key, and once', async () => {
  const folder = await newFolder();
  expect(await signAll(folder, { minter: 'minter' })).toEqual([
    'bananasmaker: addcolauth',
    'vault: updateauth linkauth',
    'minter: updateauth linkauth',
  ]);
  expect(printed()).toMatch(
    /1,800 BANANAS in 3\.4 days\.\nThere is no cooldown.*BREED_COOLDOWN_HOURS=24/,
  );
  const { config, settings } = await readGame(folder);
  expect(config).toMatchObject({
    templates: MAINNET_TEMPLATES,
    ipfsGateways: ['https://gateway.example'],
  });
  expect(settings).toMatchObject({
    SITE_ORIGIN: 'https://bananas.example',
    DEVELOPER_EMAIL: 'owner@bananas.example',
  });
  for (const name of ['vault', 'minter']) {
    const findings = await checkSigner({ hosts: [url] }, settings, name);
    expect(findings.filter(({ level }) => level !== 'ok')).toEqual([]);
  }

  const file = join(folder, 'secrets.env');
  const secrets = await readFile(file, 'utf8');
  expect((await stat(file)).mode & 0o777).toBe(0o600);
  expect(await signAll(folder, {})).toEqual([]);
  await expect(init(folder, { ...ANSWERS, treasury: 'minter' })).rejects.toThrow(
    'another --treasury',
  );
  expect(await readFile(file, 'utf8')).toBe(secrets);
  expect(await readdir(folder)).toEqual(['.gitignore', 'config.json', 'secrets.env']);

  log.mockClear();
  await expect(init(await newFolder(), { ...ANSWERS, minter: 'minter' })).rejects.toThrow(
    'Sign it',
  );
  expect(printed()).toContain('It REPLACES the key');
  expect(printed()).toContain('turn on "Allow dangerous transactions in URI signer"');
  const [listed] = /^\[$.*?^\]$/ms.exec(printed().split('It REPLACES')[1]);
  expect(JSON.parse(listed)).toMatchObject([
    {
      name: 'updateauth',
      authorization: [{ permission: 'active' }],
      data: { auth: { keys: [{ key: expect.stringMatching(/^PUB_K1_/) }] } },
    },
  ]);
});

test('off mainnet it creates the token and thirteen templates, and guesses no id', async () => {
  const folder = await newFolder();
  world.createAccount({ name: 'newvault' });
  const fresh = { collection: 'newbananas12', tokenContract: 'newtoken', treasury: 'newvault' };
  expect(await signAll(folder, fresh)).toEqual([
    'newtoken: buyrambytes setcode setabi',
    'newtoken: create',
    'newvault: issue',
    'newvault: buyrambytes createcol createschema createtempl',
    'newvault: updateauth linkauth',
  ]);
  const { config, settings, writtenConfig } = await readGame(folder);
  const { pass, land } = config.templates;
  expect([land.mythic - pass, settings.TEMPLATES]).toEqual([12, config.templates]);

  const { account, name, data } = createTemplate({
    schema: 'land',
    data: { name: 'Twin', rarity: 'Rare' },
  });
  const twin = { ...data, authorized_creator: 'newvault', collection_name: fresh.collection };
  world.push([action('newvault', account, name, twin)]);
  expect(await signAll(folder, fresh)).toEqual([]);
  await writeConfig(folder, { ...writtenConfig, templates: undefined });
  await expect(signAll(folder, fresh)).rejects.toThrow(
    `Brisk Banana-Land: ${land.rare} or ${pass + 13}`,
  );
});

test.each([
  [{ treasury: 'nobody' }, 'There is no account nobody'],
  [{ treasury: 'Not A Name!' }, '--treasury: '],
  [{ collection: 'short' }, 'must be 12 characters'],
  [{ network: 'main' }, '--network: Give mainnet, testnet'],
  [{ siteUrl: 'https://bananas.example/game' }, 'with no path'],
  [{ email: 'owner' }, 'not an email address'],
  [{ email: undefined, ipfsGateway: undefined }, 'give --ipfs-gateway, --email'],
])('%j is refused, and nothing is written', async (answers, cause) => {
  const folder = await newFolder();
  await expect(init(folder, { ...ANSWERS, ...answers })).rejects.toThrow(cause);
  expect(await readdir(folder)).toEqual([]);
});

test('a password with two readings stays as typed while the database cannot say which', async () => {
  const folder = await newFolder();
  // The sandbox's site is no Postgres.
  const databaseUrl = `postgresql://postgres.abcdefghijklmnopqrst:Pe!l%23ab@${new URL(url).host}/postgres`;
  for (let run = 0; run < 2; run++) {
    await expect(init(folder, { ...ANSWERS, databaseUrl })).rejects.toThrow('Sign it');
  }
  expect((await readGame(folder)).secrets.DATABASE_URL).toBe(databaseUrl);
});

test.each(['secrets.env', 'config.json'])("somebody else's %s is left as it is", async (file) => {
  const folder = await newFolder();
  await writeFile(join(folder, file), '{}');
  await expect(init(folder, ANSWERS)).rejects.toMatchObject({ code: 'already_set_up' });
  expect([await readdir(folder), await readFile(join(folder, file), 'utf8')]).toEqual([
    [file],
    '{}',
  ]);
});

test.each(['mainnet', 'testnet'])("%s's hosts and links are complete", async (name) => {
  const network = await readNetwork(name, 'bananas');
  expect(JSON.stringify(network)).not.toContain('REQUIRED');
  expect(network.historyHosts[0]).toMatch(/^https:.*waxsweden\.org$/);
  for (const hosts of [network.chainHosts, network.indexHosts, network.historyHosts]) {
    expect(hosts.length).toBeGreaterThan(1);
  }
});
