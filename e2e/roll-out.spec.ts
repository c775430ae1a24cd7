import { execFileSync } from 'node:child_process';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DEVELOPER } from '@bananas/sandbox/supabase/project';
import type { Page } from '@playwright/test';
import { expectAccessible } from './test-support/accessibility';
import { expect, test as base } from './test-support/fixtures';
import { bananas } from './test-support/next-release';
import { buildShop, type Fault, shopRelease } from './test-support/shop-builds';

/*
 * No test here intercepts a request, which would switch the browser's cache off. So each load
 * after the first has a warm cache.
 */

interface Site {
  url: string;
  siteDir: string;
  run: (command: string, ...flags: string[]) => Promise<void>;
  publish: (version: string, fault?: Fault, ...flags: string[]) => Promise<void>;
  /** Opens a tab on a page without the shop, whose header links to it. */
  openTab: () => Promise<Page>;
}

const test = base.extend<{ site: Site }, { shopBuild: string }>({
  shopBuild: [
    async ({}, provide) => {
      const dir = await mkdtemp(join(tmpdir(), 'bananas-shop-'));
      await provide(await buildShop(dir));
      await rm(dir, { recursive: true });
    },
    { scope: 'worker' },
  ],

  /** Starts with shop 1.0.0 live, and in the page's cache. */
  async site({ ownSandbox, shopBuild, context, page }, provide) {
    const { url, siteDir } = await ownSandbox();
    const run: Site['run'] = (command, ...flags) =>
      bananas(command, 'shop', ...flags, '--to', siteDir);
    const publish: Site['publish'] = async (version, fault, ...flags) =>
      run(
        'publish',
        '--from',
        await shopRelease(shopBuild, version, fault),
        '--no-trial',
        ...flags,
      );
    async function openTab() {
      const tab = await context.newPage();
      await tab.goto(`${url}/no-such-page`);
      await expect(tab.getByText('Oops! Page not found')).toBeVisible();
      return tab;
    }
    await publish('1.0.0');
    await page.goto(`${url}/shop`);
    await expectShop(page, '1.0.0');
    await provide({ url, siteDir, run, publish, openTab });
  },
});

const expectShop = (page: Page, version: string) =>
  expect(page.getByRole('heading', { level: 1 })).toHaveText(`Shop ${version}`);

const shopLink = (page: Page) => page.locator('footer').getByRole('link', { name: 'Shop' });

async function expectAfterReload(page: Page, version: string) {
  await page.reload();
  await expectShop(page, version);
}

/** The chart is a chunk that the tab has not fetched yet. */
async function expectChart(page: Page, version: string) {
  await page.getByRole('button', { name: 'Show chart' }).click();
  await expect(page.getByText(`Chart of ${version}`)).toBeVisible();
}

test('a candidate is seen only by its link, under a banner, until it is promoted', async ({
  page,
  site,
}) => {
  const banner = page.getByRole('complementary', { name: 'Preview of shop' });
  const tab = await site.openTab();
  await site.publish('1.1.0', 'none', '--preview');
  await expectAfterReload(page, '1.0.0');

  await page.goto(`${site.url}/no-such-page?preview=shop`);
  await shopLink(page).click();
  await expectShop(page, '1.1.0');
  await expectAfterReload(page, '1.1.0');
  await expect(banner).toContainText('shop 1.1.0');
  await expectAccessible(page, 'aside');
  await banner.getByRole('button', { name: 'Leave preview' }).click();
  await expectShop(page, '1.0.0');
  await expectAfterReload(page, '1.0.0');

  for (const named of ['scanner', `${site.url}/remotes/shop/remote.js`]) {
    await page.goto(`${site.url}/shop?${new URLSearchParams({ preview: named })}`);
    await expectShop(page, '1.0.0');
    await expect(page.getByRole('complementary', { name: 'No candidate' })).toHaveText(
      'This link names no candidate release, so you see the site as it is.',
    );
  }

  await site.run('promote');
  await expectChart(page, '1.0.0');
  await page.goto(`${site.url}/shop`);
  await expectShop(page, '1.1.0');
  await expect(banner).toBeHidden();
  await shopLink(tab).click();
  await expectShop(tab, '1.0.0');
  await expectAfterReload(tab, '1.1.0');
});

test('a roll-out keeps each browser on its side, and raising it only adds browsers', async ({
  page,
  site,
}) => {
  const becomeBrowser = (place: number) =>
    page.evaluate((value) => localStorage.setItem('cohort:shop', String(value)), place);
  const tab = await site.openTab();
  await site.publish('1.1.0', 'none', '--preview');
  await site.run('promote', '--percent', '50');

  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Shop');
  const drawn = Number(await page.evaluate(() => localStorage.getItem('cohort:shop') ?? 'none'));
  expect(drawn).toBeGreaterThanOrEqual(0);
  await expectAfterReload(page, drawn < 50 ? '1.1.0' : '1.0.0');

  await becomeBrowser(49);
  await expectAfterReload(page, '1.1.0');
  await expect(page.getByRole('complementary', { name: /Preview/ })).toBeHidden();
  await shopLink(tab).click();
  await expectShop(tab, '1.0.0');
  await becomeBrowser(50);
  await expectAfterReload(page, '1.0.0');

  await site.run('promote', '--percent', '51');
  await expectAfterReload(page, '1.1.0');
  await site.run('rollback');
  await expectChart(page, '1.1.0');
  await expectAfterReload(page, '1.0.0');
});

test('a broken release gives way to the last good one, and the dev panel shows it', async ({
  page,
  site,
}) => {
  const tab = await site.openTab();
  await site.publish('1.1.0', 'start', '--preview');
  await page.goto(`${site.url}/shop?preview=shop`);
  await expectShop(page, '1.0.0');
  await expect(page.getByRole('complementary', { name: 'Preview of shop' })).toContainText(
    /failed. Its code did not start: Rotten at the start.*version 1.0.0 instead/,
  );
  await site.run('rollback');

  await site.publish('1.2.0', 'render');
  for (let visit = 0; visit < 3; visit++) {
    const reported = page.waitForResponse(
      (response) => response.request().postData()?.includes('Rotten inside') === true,
    );
    await page.goto(`${site.url}/shop`);
    await expectShop(page, '1.0.0');
    await reported;
  }
  await expectChart(page, '1.0.0');
  await shopLink(tab).click();
  await expectShop(tab, '1.0.0');

  await tab.goto(`${site.url}/dev`);
  await tab.getByLabel('Email').fill(DEVELOPER.email);
  await tab.getByLabel('Password').fill(DEVELOPER.password);
  await tab.getByRole('button', { name: 'Sign In' }).click();
  await expect(tab.getByText(/Visitors report a failing release: shop 1\.2\.0 \(/)).toBeVisible();
  const rows = tab.getByRole('table', { name: 'Health by release' }).getByRole('row');
  await expect(rows.filter({ hasText: 'shopLive: 1.2.0' })).toContainText(
    /100%100% 3 of 3\d.*It crashed: Rotten inside/,
  );
  await expect(rows.filter({ hasText: 'shopLast good: 1.0.0' })).toContainText('0% 0 of');
});

test('after a bad release and a bad hotfix, a browser reaches the good one', async ({
  page,
  site,
}) => {
  await site.publish('1.1.0', 'start');
  await site.publish('1.1.1', 'render');
  await expectAfterReload(page, '1.0.0');
  await site.publish('1.1.2', 'start');
  await expectAfterReload(page, '1.0.0');
  await expectChart(page, '1.0.0');

  await site.publish('1.1.3', 'start');
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('Rotten at the start');
});

test('a site that went through git with core.autocrlf=true still works', async ({ page, site }) => {
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'core.autocrlf=true', ...args], {
      cwd: site.siteDir,
      stdio: 'pipe',
    });
  git('init');
  git('add', '.');
  for (const file of await readdir(site.siteDir)) {
    if (file !== '.git') await rm(join(site.siteDir, file), { recursive: true });
  }
  git('checkout', '.');
  expect(await readFile(join(site.siteDir, 'remotes.json'), 'utf8')).toContain('\r\n');

  await page.goto(`${site.url}/scanner`);
  await expect(page.getByRole('button', { name: /Scan/ }).first()).toBeVisible();
});

test('a release whose files are gone gives way, but not once the visitor is using it', async ({
  page,
  site,
}) => {
  await site.publish('1.1.0', 'click');
  await expectAfterReload(page, '1.1.0');
  await page.getByRole('button', { name: 'Show chart' }).click();
  await expect(page.getByRole('alert')).toContainText('It crashed: Rotten inside');
  await site.run('rollback');

  await site.publish('1.2.0', 'chart');
  const { remotes } = await (await page.request.get(`${site.url}/remotes.json`)).json();
  const { release, federation } = remotes.find(({ name }) => name === 'shop');
  const lazy = Object.keys(federation.files).filter((file) => !federation.preload.includes(file));
  await rm(join(site.siteDir, 'remotes/shop', release, lazy[0]));
  await expectAfterReload(page, '1.0.0');
});

test('a tab from before a rollback never falls back to the release that was rolled back', async ({
  page,
  site,
}) => {
  await site.publish('1.1.0');
  await expectAfterReload(page, '1.1.0');
  await site.publish('1.2.0', 'start');
  const tab = await site.openTab();
  await site.run('rollback');
  await site.run('rollback');

  await shopLink(tab).click();
  await expectShop(tab, '1.0.0');
  await expectChart(page, '1.1.0');
  await expectAfterReload(page, '1.0.0');
});

test('a removed remote works on in an open tab, and is gone with its links at the next load', async ({
  page,
  site,
}) => {
  await site.publish('1.1.0');
  const tab = await site.openTab();
  await site.run('remove');
  await expectChart(page, '1.0.0');
  await page.reload();
  await expect(page.getByText('Oops! Page not found')).toBeVisible();
  await expect(shopLink(page)).toBeHidden();

  await test.step('a tab that finds its files gone too drops it', async () => {
    await rm(join(site.siteDir, 'remotes/shop'), { recursive: true });
    await shopLink(tab).click();
    await expect(shopLink(tab)).toBeHidden();
    await expect(tab.getByText('Oops! Page not found')).toBeVisible();
  });
});
