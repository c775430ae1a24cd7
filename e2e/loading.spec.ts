import { setTimeout as sleep } from 'node:timers/promises';
import { LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import type { Page } from '@playwright/test';
import { loadFirstScreen } from './test-support/first-screen';
import { PHONE } from './test-support/first-screen-bytes';
import { holdRequests } from './test-support/hold-requests';
import { createReturningCollector } from './test-support/returning-collector';
import { changeRow } from './test-support/stand-in-remote';
import { closeImportantMessage, expect, test } from './test-support/wallet';

test.use({ lazySections: true, viewport: { width: 360, height: 740 }, hasTouch: true });

/** The remotes' files that the page asks for from now on, as `name/file`. */
function watchFiles(page: Page) {
  const files: string[] = [];
  page.on('request', (request) => {
    const [, name, file] = /\/remotes\/([^/]+)\/\w+\/([^?]+)/.exec(request.url()) ?? [];
    if (name) files.push(`${name}/${file}`);
  });
  return { files, of: (name: string) => files.filter((file) => file.startsWith(`${name}/`)) };
}

const heading = (page: Page, anchor: string) => page.locator(`#${anchor} h2`).first();

test('a section loads as it nears the screen, and the Tab key loads them all', async ({ page }) => {
  const fetched = watchFiles(page);
  await page.goto('/');
  await closeImportantMessage(page);
  await expect(heading(page, 'gallery')).toBeAttached();
  expect([...fetched.of('staking'), ...fetched.of('roulette')]).toEqual([]);

  await page.locator('#staking').scrollIntoViewIfNeeded();
  await expect(heading(page, 'staking')).toBeVisible();
  expect(fetched.of('roulette')).toEqual([]);

  await page.keyboard.press('Tab');
  await expect(page.locator('[data-placeholder]')).toHaveCount(0);
});

for (const anchoring of ['with', 'without']) {
  test(`what is read stays still when a section above it loads, ${anchoring} scroll anchoring`, async ({
    page,
  }) => {
    if (anchoring === 'without') {
      await page.addInitScript(() => (CSS.supports = () => false));
    }
    const { remotes } = await (await page.request.get('/remotes.json')).json();
    const { slots } = remotes.find(({ name }) => name === 'staking');
    const tooShort = slots.map((fill) => ({ ...fill, height: { narrow: 100, wide: 100 } }));
    await changeRow(page, 'staking', { slots: tooShort });
    const release = await holdRequests(page, /\/remotes\/staking\//);

    await page.goto('/#roadmap');
    await closeImportantMessage(page);
    if (anchoring === 'without') await page.addStyleTag({ content: '* { overflow-anchor: none }' });
    await expect(heading(page, 'breed')).toBeAttached();
    await expect(heading(page, 'roadmap')).toBeInViewport();
    // The reader takes over from the anchor.
    await page.keyboard.press('Shift');
    await page.evaluate(() => scrollBy({ top: 200, behavior: 'instant' }));
    const top = async () => (await page.locator('#roadmap').boundingBox())?.y ?? NaN;
    const before = await top();

    release();
    await expect(heading(page, 'staking')).toBeAttached();
    await expect.poll(async () => Math.abs((await top()) - before)).toBeLessThan(2);
  });
}

test("a page's remote is fetched when its link is reached, and a failure then is forgotten", async ({
  page,
}) => {
  const fetched = watchFiles(page);
  const tab = (name: string) =>
    page.getByRole('navigation').getByRole('link', { name, exact: true });
  await page.goto('/scanner');
  await tab('Stake').hover();
  await expect.poll(() => fetched.of('staking')).toHaveLength(2);

  await page.route(/\/remotes\/account\//, (route) => route.abort());
  // The load has failed once the list has been read for another release to try.
  const list = page.waitForEvent('requestfinished', (read) => read.url().endsWith('/remotes.json'));
  await tab('Account').focus();
  await list;
  await page.unrouteAll();
  await tab('Account').tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Your Account');
});

test("a remote takes the shell's kit, and its own checked copy if the versions differ", async ({
  page,
}) => {
  const fetched = watchFiles(page);
  const scan = page.getByRole('button', { name: 'Scan', exact: true });
  await page.goto('/scanner');
  await expect(scan).toHaveClass(/^shell-/);
  expect(fetched.files).toHaveLength(2);
  const colour = await scan.evaluate((button) => getComputedStyle(button).backgroundColor);

  await page.route('**/static/js/app.*.js', async (route) => {
    const body = (await (await route.fetch()).text()).replaceAll('0.0.0-h', '0.0.0-other');
    await route.fulfill({ body, contentType: 'text/javascript' });
  });
  await page.reload();
  await expect(scan).toHaveClass(/^scanner-/);
  await expect(scan).toHaveCSS('background-color', colour);

  await page.route(`**/${fetched.files.at(-1)?.replace('/', '/*/')}*`, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${await response.text()}/* altered */` });
  });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('failed the integrity check');
});

test('a dialog whose code cannot be fetched says so, and Retry shows the same draw', async ({
  page,
  sandbox,
  wallet,
}) => {
  const { name } = await sandbox.createAccount({
    cloudWallet: true,
    assets: [{ template_id: LAND_TEMPLATES.rare, count: 1 }],
  });
  await page.goto('/account');
  await wallet.connect('wcw', name);
  await page.goto('/roulette');
  await page.getByRole('heading', { level: 1 }).waitFor();
  await page.route(/\/remotes\/roulette\//, (route) => route.abort());
  await page.getByRole('button', { name: 'Burn Random NFT' }).click();
  const dialog = page.getByRole('dialog', { name: 'Your draw' });
  await expect(dialog.getByRole('alert')).toContainText('Nothing is lost');

  await page.unrouteAll();
  await dialog.getByRole('button', { name: 'Retry' }).click();
  await expect(page.getByRole('dialog', { name: 'NFT Roulette' })).toContainText(
    'The wheel landed on',
  );
  expect(await sandbox.assetsOf(name)).toHaveLength(1);
});

test('a collector’s first screen stays still while their figures and NFTs arrive', async ({
  browser,
  ownSandbox,
}) => {
  const { url } = await ownSandbox();
  const storageState = await createReturningCollector(url);
  for (const route of ['/', '/stake', '/breed', '/account']) {
    const page = await browser.newPage({ ...PHONE, storageState });
    await page.route(/\/(functions|atomicassets)\//, async (call) => {
      // The stakes come first, so their page is drawn with no NFT yet.
      await sleep(call.request().url().includes('/functions/') ? 300 : 900);
      await call.continue();
    });
    await loadFirstScreen(page, url + route);
    const shift = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
    });
    expect.soft(shift, route).toBeLessThanOrEqual(0.02);
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    await page.close();
  }
});
