import { rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { filledExample } from '../test-support/example-config';
import { runMinio } from '../test-support/minio';
import { readFolder } from '../test-support/read-folder';
import { readPreview } from '../test-support/read-preview';
import { tempFolder } from '../test-support/small-builds';
import { captureOutput, makeReleasedSite, makeTestSite } from '../test-support/test-site';
import { configure } from './configure';
import { promote } from './promote';
import { readSite } from './read-site';
import { remove } from './remove';
import { rollback } from './rollback';

const printed = captureOutput();

const HOSTILE = `</title><script>alert("$&")</script> '$1' $\` &amp; é🍌`;

const setBrand = async (to, brand, others = {}) =>
  configure(await filledExample('mainnet', { brand, ...others }), { to });

const pagesOf = async (site) =>
  Object.keys(await site.files())
    .filter((path) => /^(?!shell\/|static\/|remotes\/).*\.html$/.test(path))
    .filter((path) => !['index.html', 'app.html'].includes(path))
    .toSorted();

describe('in a folder', () => pagesFollow(tempFolder));

// Needs the path of MinIO's program in TEST_MINIO.
describe.runIf(process.env.TEST_MINIO)('in a bucket, which needs TEST_MINIO', () => {
  const minio = runMinio();
  pagesFollow(async () => minio().newSite());
});

function pagesFollow(newSite: () => Promise<string>) {
  test("routes' pages follow each release, and nginx and the headers need no change", async () => {
    const site = await makeTestSite(await newSite());
    const { to } = site;
    const rules = () => Promise.all(['nginx.conf', '_headers'].map(site.text));
    const first = await rules();
    expect(await pagesOf(site)).toEqual(['market.html']);

    const next = { version: '1.1.0', paths: ['/shop', '/shop/:item'] };
    await site.publishRemote('market', next, { preview: true });
    expect(await pagesOf(site)).toEqual(['market.html']);
    await promote('market', { to });
    expect(await pagesOf(site)).toEqual(['shop.html', 'shop/_.html']);
    expect(await site.text('_redirects')).toMatch(/^\/shop\/:\w+ \/shop\/_ 200$/m);
    await rollback('market', { to });
    expect(await pagesOf(site)).toEqual(['market.html']);

    await setBrand(to, { title: 'Kiwi' });
    await site.publishShell({ version: '2.0.0' });
    expect(await site.text('market.html')).toMatch(/<title>market \| Kiwi<.*static\/2\.0\.0\.js/s);
    await rollback('shell', { to });
    expect(await site.text('market.html')).toMatch(/<title>market \| Kiwi<.*static\/1\.0\.0\.js/s);

    await remove('market', { to });
    expect(await pagesOf(site)).toEqual([]);
    expect(await site.text('_redirects')).not.toContain('market');
    expect(await rules()).toEqual(first);
  });

  test('commands at once leave pages that fit them all', async () => {
    const site = await makeTestSite(await newSite());
    await Promise.all([
      setBrand(site.to, { title: 'Kiwi' }),
      site.publishShell({ version: '2.0.0' }),
      site.publishRemote('shop'),
      site.publishRemote('quests'),
      remove('market', { to: site.to }),
    ]);
    expect(await pagesOf(site)).toEqual(['quests.html', 'shop.html']);
    for (const page of ['index.html', 'app.html', 'quests.html', 'shop.html']) {
      expect(await site.text(page)).toMatch(/Kiwi<\/title>.*static\/2\.0\.0\.js/s);
    }
  });
}

test("the owner's words stay text, and go when the brand does", async () => {
  const site = await makeTestSite(await tempFolder());
  const before = await site.files();
  const previewImage = 'https://pictures.example/a.png?b="><script>$&';
  await setBrand(site.to, { title: HOSTILE, description: HOSTILE, previewImage });

  expect(readPreview(await site.text('index.html'))).toEqual({
    title: HOSTILE,
    description: HOSTILE,
    image: previewImage,
  });
  expect(readPreview(await site.text('market.html'))).toEqual({
    title: `market | ${HOSTILE}`,
    description: `market: ${HOSTILE}`,
    image: previewImage,
  });
  expect((await site.text('market.html')).match(/<script/g)).toHaveLength(2);

  await setBrand(site.to, undefined);
  expect(await site.files()).toEqual(before);
});

test.each([
  [{}, 'https://site.example'],
  [{ siteUrl: undefined, remotesUrl: 'https://cdn.example/' }, 'https://cdn.example'],
  [{ siteUrl: undefined }, ''],
])("the picture's address is whole where the site's is known: %j", async (config, origin) => {
  const site = await makeTestSite(await tempFolder());
  printed();
  await setBrand(site.to, undefined, config);
  expect(readPreview(await site.text('market.html')).image).toBe(`${origin}/static/preview.jpg`);
  expect(printed().includes('Add "siteUrl"')).toBe(!origin);
});

test('picture files beside the config are copied to the site, and a route can have its own', async () => {
  const site = await makeTestSite(await tempFolder());
  const brand = { logo: 'My Logo.PNG', routeImages: { '/market': './market.jpg' } };
  const file = await filledExample('mainnet', { brand });
  await writeFile(join(dirname(file), 'My Logo.PNG'), 'a logo');
  await writeFile(join(dirname(file), 'market.jpg'), 'a market');
  await configure(file, { to: site.to });

  expect(await site.text((await readSite(site.to)).config?.brand?.logo ?? '')).toBe('a logo');
  const { image } = readPreview(await site.text('market.html'));
  expect(await site.text(image.replace('https://site.example/', ''))).toBe('a market');
  expect(readPreview(await site.text('index.html')).image).toContain('preview.jpg');
});

test('a path that the site lacks, and a route that it lacks, are named', async () => {
  const site = await makeTestSite(await tempFolder());
  printed();
  const routeImages = { '/markt': 'https://pictures.example/a.png' };
  await setBrand(site.to, { logo: '/art/logo.png', routeImages });
  expect(printed()).toMatch(/brand\.logo is \/art\/logo\.png, which.*names \/markt, which/s);
  expect(await site.text('_redirects')).toContain('/art/logo.png /art/logo.png 200');
});

test.each([
  [{ titel: 'Kiwi' }, '"brand.titel" is not a known key. Did you mean "brand.title"?'],
  [{ tokenomics: { maxsupply: 1 } }, 'Did you mean "brand.tokenomics.maxSupply"?'],
  [{ social: [{ lable: 'X', url: 'https://x.example' }] }, 'Did you mean "brand.social.0.label"?'],
  [{ title: 'a'.repeat(121) }, 'brand.title must be at most 120 characters'],
  [{ tagline: ' ' }, 'brand.tagline must not be empty'],
  [{ social: [{ label: 'X', url: 'javascript:alert(1)' }] }, 'social.0.url must be an http(s)'],
  [{ social: { discord: 'https://discord.example' } }, 'brand.social must be a list'],
  [{ logo: 'http://pictures.example/a.png' }, 'brand.logo must start with https'],
  [{ logo: '//pictures.example/a.png' }, 'brand.logo must be an https address'],
  [{ logo: 'ipfs://Qm/a.png' }, 'brand.logo must be an https address'],
  [{ logo: 'secrets.env' }, 'brand.logo must be an https address'],
  [{ logo: 'missing.png' }, 'missing.png, which does not exist'],
  [{ previewImage: 'https://pictures.example/a.svg' }, 'link previews do not show SVG'],
  [{ tokenomics: { split: [{ label: 'All', percent: 99 }] } }, 'add up to 100'],
  [{ tokenomics: [{ label: 'All', percent: 100 }] }, 'tokenomics must be an object, not a list'],
  ['Kiwi', 'brand must be an object'],
])('a wrong brand is refused with its cause: %j', async (brand, cause) => {
  const to = await tempFolder();
  await expect(setBrand(to, brand)).rejects.toThrow(cause);
  expect(await readFolder(to)).toEqual({});
});

test("the owner's own pages, and the site's, are never a route's", async () => {
  const site = await makeTestSite(await tempFolder());
  const copy = await site.text('market.html');
  await site.store.write('about.html', Buffer.from(copy));
  printed();
  await site.publishRemote('shop', { paths: ['/about', '/app', '/index', '/404'] });
  expect(printed()).toContain('about.html in');
  expect(await site.text('app.html')).not.toContain('shop');
  expect(await site.text('index.html')).not.toContain('shop');
  expect(await pagesOf(site)).toEqual(['about.html', 'market.html']);
  await remove('shop', { to: site.to });
  expect(await site.text('about.html')).toBe(copy);
});

test.each([1, 2] as const)('a site of format %i takes a brand', async (format) => {
  const site = await makeReleasedSite(format, await tempFolder());
  await setBrand(site.to, { title: 'Kiwi' });
  expect(printed()).toContain('the live shell draws no brand');
  expect(await pagesOf(site)).toEqual(['market.html']);
  await site.publishShell({ version: '3.0.0' });
  expect(readPreview(await site.text('index.html')).title).toBe('Kiwi');
});

test("a site that has lost its shell's folder keeps its pages, under a policy", async () => {
  const site = await makeReleasedSite(2, await tempFolder());
  await rm(join(site.to, 'shell'), { recursive: true });
  await setBrand(site.to, undefined);
  expect(await site.text('app.html')).toMatch(/Content-Security-Policy.*static\/1\.0\.0\.js/);
});
