import type { Page, Route } from '@playwright/test';
import { expect, test } from './test-support/fixtures';
import { bananas } from './test-support/next-release';
import { BUILDERS, buildShop, shopRelease } from './test-support/shop-builds';
import { changeRow } from './test-support/stand-in-remote';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

/** Alters each of the shop's files that holds `text` on its way, and gives what ends that. */
async function alter(page: Page, text: RegExp) {
  await page.route(/\/remotes\/shop\//, async (route: Route) => {
    const response = await route.fetch();
    const body = await response.text();
    await route.fulfill({ response, body: text.test(body) ? `${body}/* altered */` : body });
  });
  return () => page.unrouteAll();
}

const looks = (page: Page) =>
  page.locator('body, a, h1').evaluateAll((elements) =>
    elements.map((element) => {
      const { color, backgroundColor, fontFamily, textIndent } = getComputedStyle(element);
      return [color, backgroundColor, fontFamily, textIndent].join();
    }),
  );

for (const builder of Object.keys(BUILDERS) as (keyof typeof BUILDERS)[]) {
  test(`a remote built with ${builder} runs, styles only itself, and has each file checked`, async ({
    page,
    ownSandbox,
  }) => {
    const { url, siteDir } = await ownSandbox();
    const build = await buildShop(`${siteDir}-shop`, builder);
    const chart = page.getByText('Chart of 1.0.0');
    // Modules are all fetched and checked at the start, and a page never fetches one twice.
    const isModule = builder.includes('ES modules');
    await bananas('publish', 'shop', '--from', await shopRelease(build, '1.0.0'), '--to', siteDir);

    await test.step('loading it ahead changes nothing on screen', async () => {
      await page.goto(`${url}/no-such-page`);
      const link = page.locator('header a[href="/shop"]');
      await expect(link).toBeVisible();
      const before = await looks(page);
      await link.dispatchEvent('pointerover');
      await page.waitForFunction(() =>
        [...document.styleSheets].some((sheet) => sheet.cssRules[0]?.cssText.includes('9px')),
      );
      expect(await looks(page)).toEqual(before);
    });

    await page.goto(`${url}/shop/ripe%20plantain`);
    await expect(page.getByText('Item: ripe plantain')).toBeVisible();
    await expect(page.getByRole('heading', { level: 1 })).toHaveCSS('color', 'rgb(1, 2, 3)');
    await expect(page.getByRole('heading', { level: 1 })).toHaveCSS('text-indent', '9px');
    await expect(page.locator('[data-remote=shop]')).toHaveCSS('font-family', 'serif');
    await Promise.all([page.waitForRequest(/\/remotes\/shop\//), press(page, 'Show chart')]);
    await expect(chart).toHaveCSS('color', 'rgb(4, 5, 6)');

    for (const [file, text] of Object.entries({ style: /\.chart ?\{/, script: /Chart of/ })) {
      await test.step(`an altered lazy ${file} is refused`, async () => {
        const repair = await alter(page, text);
        await page.reload();
        const failsAtStart = isModule && file === 'script';
        if (!failsAtStart) await press(page, 'Show chart');
        await expect(page.getByRole('alert')).toContainText('failed the integrity check');
        await repair();
        await (isModule ? page.reload() : press(page, 'Retry'));
        await press(page, 'Show chart');
        await expect(chart).toHaveCSS('color', 'rgb(4, 5, 6)');
      });
    }

    await page.goto(`${url}/#shop`);
    await expect(page.locator('#shop h1')).toHaveText('Shop 1.0.0');
    for (const place of ['header', 'footer']) {
      await expect(page.locator(`${place} a[href="/shop"]`)).toHaveText('Shop');
    }
  });
}

test('a lazy chunk that hangs times out, and one that is missing reads as missing', async ({
  page,
  ownSandbox,
}) => {
  const { url, siteDir } = await ownSandbox();
  const release = await shopRelease(await buildShop(`${siteDir}-shop`), '1.0.0');
  await bananas('publish', 'shop', '--from', release, '--to', siteDir, '--no-trial');
  await page.clock.install();
  await page.goto(`${url}/shop`);
  await expect(page.getByRole('heading', { name: 'Shop 1.0.0' })).toBeVisible();

  const lazyChunk = /\/remotes\/shop\/\w+\/(?!remote\.|mounts\.)/;
  await page.route(lazyChunk, () => {}, { times: 1 });
  await press(page, 'Show chart');
  await expect(page.getByText('Loading Shop')).toBeVisible();
  await page.clock.fastForward(15_000);
  await expect(page.getByRole('alert')).toContainText('did not answer within 15 seconds');

  // As on a host whose 404 has no CORS header for this site.
  const headers = { 'access-control-allow-origin': 'null' };
  await page.route(lazyChunk, (route) => route.fulfill({ status: 404, headers }));
  await press(page, 'Retry');
  await press(page, 'Show chart');
  await expect(page.getByRole('alert')).toContainText('Its code is missing');
});

test('a remote that needs another version of any singleton is not run', async ({ page }) => {
  const { remotes } = await (await page.request.get('/remotes.json')).json();
  const { federation } = remotes.find(({ name }) => name === 'scanner');
  const shared = { ...federation.shared, '@tanstack/react-query': '^6.0.0' };
  await changeRow(page, 'scanner', { federation: { ...federation, shared } });
  await page.goto('/scanner');
  await expect(page.getByRole('alert')).toContainText(
    /It needs @tanstack\/react-query \^6\.0\.0, and this page has 5\.[1-9]/,
  );
  expect(await page.evaluate(() => 'bananas_scanner' in window)).toBe(false);
});

test('a release that fails does not give way to one of format 1', async ({ page }) => {
  const { remotes } = await (await page.request.get('/remotes.json')).json();
  const scanner = remotes.find(({ name }) => name === 'scanner');
  const json = {
    remotes: [{ ...scanner, host: '^2.0.0' }],
    fallbacks: [{ ...scanner, entry: '/format-1.js', federation: undefined }],
  };
  await page.route('**/remotes.json', (route) => route.fulfill({ json }));
  await page.goto('/scanner');
  await expect(page.getByRole('alert')).toContainText('It needs host ^2.0.0');
});
