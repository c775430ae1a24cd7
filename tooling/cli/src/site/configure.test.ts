import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { readSettings } from '@bananas/backend/deps/settings';
import { MAINNET_TEMPLATES } from '@bananas/domain/nfts/template-ids';
import { expect, test } from 'vitest';
import { example, filledExample } from '../test-support/example-config';
import { readFolder } from '../test-support/read-folder';
import { remoteBuild, shellBuild, tempFolder } from '../test-support/small-builds';
import { captureOutput, makeReleasedSite } from '../test-support/test-site';
import { configure } from './configure';
import { publish } from './publish';
import { readSite } from './read-site';

const printed = captureOutput();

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

test("the rules allow the config's hosts, and the page its own script", async () => {
  const to = await tempFolder();
  await configure(await filledExample('testnet'), { to });
  await publish('market', { to, from: await remoteBuild('market'), trial: false });
  await configure(await filledExample('mainnet', { remotesUrl: 'https://cdn.example/' }), { to });
  await publish('shell', { to, from: await shellBuild(), trial: false });

  const hash = createHash('sha256').update('/* 1.0.0 */').digest('base64');
  const files = await readFolder(to);
  for (const rules of [files._headers, files['nginx.conf']]) {
    expect(rules).toContain(`script-src 'self' https://cdn.example 'unsafe-inline';`);
    expect(rules).toMatch(
      /connect-src [^;]*https:\/\/owner\.example [^;]*wss:\/\/cb\.anchor\.link;/,
    );
    expect(rules).not.toContain('127.0.0.1');
  }
  for (const page of [files['index.html'], files['app.html']]) {
    expect(page).toContain(`'sha256-${hash}'"><script>`);
  }
  expect(files._headers).toContain('/remotes.json\n  Cache-Control: no-cache');
  expect(files._redirects).toContain('/* /app 200');
  expect((await readSite(to)).remotes[0]?.entry).toMatch(
    /^https:\/\/cdn\.example\/remotes\/market\//,
  );
});

test.each([
  [{ template: MAINNET_TEMPLATES }, 'template', 'templates'],
  [{ announcement: {} }, 'announcement', 'announcements'],
  [{ banner: { text: 'Hello' } }, 'banner', 'announcements.banner'],
  [
    { announcements: { strip: { txt: 'Hello' } } },
    'announcements.strip.txt',
    'announcements.strip.text',
  ],
  [{ remotes_URL: 'https://cdn.example' }, 'remotes_URL', 'remotesUrl'],
  [{ backend: { ulr: 'https://owner.example', publicKey: 'key' } }, 'backend.ulr', 'backend.url'],
  [{ resourceProvider: 'https://fees.example' }, 'resourceProvider', 'wallets.resourceProvider'],
  [
    { templates: { ...MAINNET_TEMPLATES, land: { ...MAINNET_TEMPLATES.land, mythical: 1 } } },
    'templates.land.mythical',
    'templates.land.mythic',
  ],
])('a mistyped key is refused, with the nearest known one: %j', async (change, key, nearest) => {
  const to = await tempFolder();
  await expect(configure(await filledExample('mainnet', change), { to })).rejects.toThrow(
    `"${key}" is not a known key. Did you mean "${nearest}"?`,
  );
  expect(await readFolder(to)).toEqual({});
});

test('a key that is like no known one is named, and kept', async () => {
  const to = await tempFolder();
  printed();
  await configure(await filledExample('mainnet', { ownersNotes: 'Ask first' }), { to });
  expect(printed()).toMatch(
    /^warning: "ownersNotes" is not a known key, and has no effect\.\nMade/,
  );
  expect((await readFolder(to))['config.json']).toContain('Ask first');
});

test.each([1, 2] as const)(
  'the live pages of format %i get a policy with the new rules',
  async (format) => {
    const site = await makeReleasedSite(format, await tempFolder());
    const [hash] = /'sha256-.*?'/.exec(await site.text('_headers')) ?? [];
    await configure(await filledExample('mainnet'), { to: site.to });
    expect(printed()).toContain("The host's rules changed.");
    expect(await site.text('_headers')).not.toContain('sha256');
    for (const page of ['index.html', 'app.html']) {
      expect(await site.text(page)).toContain(`${hash}"><script`);
    }
  },
);
