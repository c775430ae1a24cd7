import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { WORKSPACE_DIR } from '@bananas/build/apps';
import { readSettings } from '@bananas/backend/settings';
import { MAINNET_TEMPLATES } from '@bananas/domain/template-ids';
import { expect, test, vi } from 'vitest';
import { readFolder } from '../test-support/read-folder';
import { remoteBuild, shellBuild, tempFolder } from '../test-support/small-builds';
import { configure } from './configure';
import { publish } from './publish';
import { readSite } from './read-site';

vi.spyOn(console, 'log').mockImplementation(() => undefined);

const example = (network: string, file: string) => join(WORKSPACE_DIR, 'examples', network, file);

async function filledExample(network: string, changes = {}) {
  const text = await readFile(example(network, 'config.json'), 'utf8');
  const config = JSON.parse(
    text
      .replace(/"REQUIRED: a template id"/g, (_, place) => String(place))
      .replace(/"REQUIRED[^"]*"/g, '"https://owner.example/{id}"'),
  );
  const filled = { ...config, collection: 'bananas', tokenContract: 'bananatoken', ...changes };
  return join(await tempFolder({ 'config.json': JSON.stringify(filled) }), 'config.json');
}

test.each(['mainnet', 'testnet'])(
  "the %s config needs the owner's values, and no more",
  async (network) => {
    const to = await tempFolder();
    await expect(configure(example(network, 'config.json'), { to })).rejects.toThrow(
      /collection must.*tokenContract must.*backend\.url must.*backend\.publicKey must/s,
    );
    expect(await readFolder(to)).toEqual({});

    await configure(await filledExample(network), { to });
    expect((await readSite(to)).config).toMatchObject({
      sandbox: false,
      allowRemoteOverrides: false,
    });
  },
);

test.each([
  [{ pass: '898488' }, 'templates.pass must be a template id'],
  [{ pass: MAINNET_TEMPLATES.land.epic }, 'templates must not use an id twice'],
  [{ land: { common: 1 } }, 'templates.land.uncommon is missing'],
])('templates with %j are refused', async (change, reason) => {
  const file = await filledExample('mainnet', { templates: { ...MAINNET_TEMPLATES, ...change } });
  await expect(configure(file, { to: await tempFolder() })).rejects.toThrow(reason);
});

test.each(['mainnet', 'testnet'])(
  'the %s secrets lack only the lines left empty',
  async (network) => {
    const lines = (await readFile(example(network, 'secrets.env'), 'utf8')).matchAll(
      /^(\w+)=(.*)$/gm,
    );
    const env = Object.fromEntries(Array.from(lines, ([, name, value]) => [name, value]));
    const missing = Object.keys(env).filter((name) => !env[name]);
    const fromSupabase = {
      SUPABASE_URL: 'https://project.example',
      SUPABASE_SERVICE_ROLE_KEY: 'key',
    };

    const problems = await Promise.resolve({ ...env, ...fromSupabase })
      .then(readSettings)
      .then(() => '', String);
    expect(problems.match(/\b[A-Z_]+(?= (is|must) )/g)?.toSorted()).toEqual(missing.toSorted());
  },
);

test("the rules allow the shell's script and the config's hosts, whichever came first", async () => {
  const to = await tempFolder();
  await publish('market', { to, from: await remoteBuild('market') });
  await configure(await filledExample('mainnet', { remotesUrl: 'https://cdn.example/' }), { to });
  await publish('shell', { to, from: await shellBuild() });

  const hash = createHash('sha256').update("start('1.0.0')").digest('base64');
  const files = await readFolder(to);
  for (const rules of [files._headers, files['nginx.conf']]) {
    expect(rules).toContain(`script-src 'self' https://cdn.example 'sha256-${hash}';`);
    expect(rules).toMatch(
      /connect-src [^;]*https:\/\/owner\.example [^;]*wss:\/\/cb\.anchor\.link;/,
    );
    expect(rules).not.toContain('127.0.0.1');
  }
  expect(files._headers).toContain('/remotes.json\n  Cache-Control: no-cache');
  expect(files._redirects).toContain('/* /app.html 200');
  expect((await readSite(to)).remotes[0]?.entry).toMatch(
    /^https:\/\/cdn\.example\/remotes\/market\//,
  );
});
