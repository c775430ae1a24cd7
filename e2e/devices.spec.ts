import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator, Page } from '@playwright/test';
import { createCollector } from './test-support/collector';
import { expect, test } from './test-support/wallet';

/** What Safari 16.0 or Chrome 109 lacks. */
const NEWER = [
  'URL.canParse',
  'URL.parse',
  'Array.fromAsync',
  'Array.prototype.toSorted',
  'Array.prototype.toReversed',
  'Array.prototype.toSpliced',
  'Array.prototype.with',
  'Object.groupBy',
  'Map.groupBy',
  'Promise.withResolvers',
  'Promise.try',
  'Set.prototype.union',
  'Set.prototype.difference',
  'String.prototype.isWellFormed',
  'AbortSignal.any',
  'Response.json',
  'HTMLElement.prototype.showPopover',
  'Element.prototype.checkVisibility',
  'window.requestIdleCallback',
];

const without = (page: Page, names: string[]) =>
  page.addInitScript(names.map((name) => `delete ${name};`).join(''));

test('with only what Safari 16 and Chrome 109 have, a collector plays and every page works', async ({
  page,
  sandbox,
  wallet,
}) => {
  await without(page, NEWER);
  const { name } = await createCollector(sandbox);
  await page.goto('/breed');
  await wallet.connect('anchor', name);
  const parents = page.getByRole('list', { name: 'Your parents' }).getByRole('button');
  for (const place of [0, 1]) await parents.nth(place).click();
  await page.getByRole('button', { name: 'Pay from balance' }).click();
  await page.getByRole('button', { name: 'Pay 1,800' }).click();
  await expect(page.locator('[data-sonner-toast]')).toContainText('Minted MYTHIC!');
  for (const route of ['/', '/stake', '/account', '/roulette', '/scanner', '/help', '/dev']) {
    await page.goto(route);
    await expect(page.locator('h1')).toBeAttached();
    await expect(page.locator('[data-placeholder]')).toHaveCount(0);
    await expect(page.getByText('is unavailable')).toHaveCount(0);
  }
});

test('no file holds a pattern or a media query that Safari 16.0 cannot read', async () => {
  const site = process.env.BUILT_SITE;
  const files = (await readdir(site, { recursive: true })).filter((name) =>
    /\.(js|html)$/.test(name),
  );
  expect(files.length).toBeGreaterThan(20);
  const found: string[] = [];
  for (const file of files) {
    const [match] =
      /\(\?<[!=]|@media ?(not ?\(|[^{]*[<>])/.exec(await readFile(join(site, file), 'utf8')) ?? [];
    if (match) found.push(`${file}: ${match}`);
  }
  expect(found).toEqual([]);
});

test('a current browser gets no polyfills, and one that is too old is told so', async ({
  page,
}) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto('/scanner');
  await expect(page.getByRole('button', { name: 'Scan', exact: true })).toBeVisible();
  expect(fetched.filter((url) => url.includes('polyfills'))).toEqual([]);

  await without(page, [...NEWER, 'AbortSignal.timeout']);
  for (const route of ['/', '/scanner']) {
    await page.goto(route);
    await expect(page.getByRole('heading')).toHaveText(['This browser is too old']);
  }
});

for (const [trouble, answer] of Object.entries({
  'answers in 10 s': (route) => sleep(10_000).then(() => route.continue()),
  'fails for 2 s': (route, age: number) => (age < 2000 ? route.abort() : route.continue()),
})) {
  test(`a lone gateway that ${trouble} ends with the pictures`, async ({ page }) => {
    let first: number | undefined;
    await page.route('**/ipfs/*', (route) => answer(route, Date.now() - (first ??= Date.now())));
    await page.setViewportSize({ width: 1280, height: 1400 });
    await page.goto('/#gallery');
    const loaded = () =>
      page
        .locator('#gallery img')
        .evaluateAll((all) => all.filter((img) => img.naturalWidth).length);
    await expect.poll(loaded).toBe(12);
    await page.unrouteAll({ behavior: 'ignoreErrors' });
  });
}

test('under a dark contrast theme a tick and the chosen tab can be told', async ({
  page,
  wallet,
}) => {
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  await page.goto('/stake');
  await wallet.connect('anchor', 'topbanana');
  const fill = (element: Locator, part?: string) =>
    element.evaluate((node, pseudo) => getComputedStyle(node, pseudo).backgroundColor, part);
  const box = page.getByRole('checkbox').first();
  await box.check();
  expect([await fill(box, '::before'), await fill(box)]).toEqual([
    'rgb(255, 255, 255)',
    'rgb(0, 0, 0)',
  ]);
  const tabs = page.getByRole('tab');
  expect(await fill(tabs.first())).not.toBe(await fill(tabs.last()));
});

test('with large text the header shows every link whole', async ({ page }) => {
  await page.goto('/help');
  const links = page.getByRole('banner').getByRole('navigation').getByRole('link');
  await expect(links).toHaveCount(9);
  for (const width of [1024, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    for (const size of ['100%', '150%', '200%']) {
      await page.evaluate((value) => (document.documentElement.style.fontSize = value), size);
      for (const link of await links.all()) await expect(link).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test('the site can be added to a home screen', async ({ page, request }) => {
  await page.goto('/stake');
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  const manifest = JSON.parse(data);
  expect([errors, manifest.start_url, manifest.display]).toEqual([[], '/', 'standalone']);
  const apple = await page.locator('link[rel=apple-touch-icon]').getAttribute('href');
  for (const { src, sizes } of [...manifest.icons, { src: apple, sizes: '192x192' }]) {
    const png = await (await request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});
