import type { Route } from '@playwright/test';
import { expectAccessible } from './test-support/accessibility';
import { loadFirstScreen } from './test-support/first-screen';
import { expect, test } from './test-support/fixtures';
import { expectAbove } from './test-support/layout';
import {
  changeRow,
  containerScript,
  releaseScript,
  scriptReply,
} from './test-support/stand-in-remote';

const BAD_FILES: [file: string, message: string, answer: (route: Route) => Promise<void>][] = [
  ['config.json', 'is missing from its server', (route) => route.fulfill({ status: 404 })],
  [
    'config.json',
    'is wrong: chainId must be 64 hex',
    (route) => route.fulfill({ json: { chainId: '1' } }),
  ],
  ['config.json', 'is not valid JSON', (route) => route.fulfill({ body: '{"chainId":' })],
  ['remotes.json', 'could not be reached', (route) => route.abort()],
  ['remotes.json', 'is missing: a web page came', (route) => route.fulfill({ body: '<html>' })],
  [
    'remotes.json',
    'is wrong: remotes.0.version is missing',
    (route) => route.fulfill({ json: { remotes: [{ name: 'staking' }] } }),
  ],
];

test('a site file that is missing or wrong is named, with the reason', async ({ page }) => {
  for (const [file, message, answer] of BAD_FILES) {
    await page.route(`**/${file}`, answer);
    await page.goto('/');
    await expect(page.getByRole('alert')).toContainText(`${file} ${message}`);
    await page.unrouteAll();
  }
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(page.getByRole('dialog', { name: 'Important Message' })).toBeVisible();
});

test('an unknown path is the 404 page, which leads home', async ({ page }) => {
  await page.goto('/no/such/page');
  await expect(page.getByText('Oops! Page not found')).toBeVisible();
  await page.getByRole('link', { name: 'Return to Home' }).click();
  await expect(page.locator('#hero')).toBeVisible();
});

test('a crash of the shell itself offers a reload', async ({ page }) => {
  await page.goto('/no/such/page');
  await page.evaluate(() => {
    HTMLDialogElement.prototype.showModal = () => {
      throw new Error('No dialogs here');
    };
  });
  await page.getByRole('link', { name: 'Return to Home' }).click();
  await expect(page.getByText('Something went wrong')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Reload' }).click();
  await expect(page.locator('#hero')).toBeVisible();
});

test('the hero is drawn before any script has come, and on / alone', async ({ page }) => {
  await page.route('**/static/js/**', (route) => route.abort());
  await page.goto('/');
  await expect(page.getByRole('link', { name: 'Breed Your Bananas' })).toBeVisible();
  await page.goto('/scanner');
  await expect(page.locator('#root')).toBeEmpty();
});

test('a link opens a page at its top, under its own title', async ({ page }) => {
  await page.goto('/stake-banana-land');
  await expect(page).toHaveTitle(/^Stake Banana Land/);
  await expect(page.locator('meta[name=description]')).toHaveAttribute('content', /rewards halve/);
  await page.locator('footer').getByRole('link', { name: 'Stake Lock Scanner' }).click();
  await expect(page.getByRole('heading', { level: 1, name: /Scanner/ })).toBeInViewport();
  await expect(page).toHaveTitle(/^Stake Lock Scanner/);
});

test('a toast can be read and closed above an open dialog', async ({ page }) => {
  const toastsOverDialog = `() => {
    const ref = (dialog) => dialog?.open || dialog?.showModal();
    const onClick = () => host.toast.success('Peeled', { description: 'One banana' });
    return react.createElement('dialog', { ref }, react.createElement('button', { onClick }, 'Peel'));
  }`;
  await releaseScript(page, 'scanner', containerScript('scanner', toastsOverDialog));
  await page.goto('/scanner');
  await page.getByRole('button', { name: 'Peel' }).click();
  await page.getByText('One banana').hover();
  await page.getByRole('button', { name: 'Close toast' }).click();
  await expect(page.getByText('Peeled')).toBeHidden();

  await test.step("on a phone it keeps to the bottom, away from the dialog's title", async () => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.getByRole('button', { name: 'Peel' }).click();
    const toast = page.locator('[data-sonner-toast][data-mounted="true"][data-removed="false"]');
    await expect(toast).toBeInViewport({ ratio: 1 });
    await expectAbove(page.getByRole('dialog'), toast);
  });
});

test('an override swaps one remote under a banner, and no address can set one', async ({
  page,
  sandbox,
}) => {
  const devServer = sandbox.remotesUrl;
  const script = containerScript('scanner', '() => "From the dev server"');
  await page.route(`${devServer}/remote.js`, (route) => route.fulfill(scriptReply(script)));
  const released = page.getByRole('button', { name: 'Export CSV' });
  const banner = page.getByRole('complementary', { name: 'Override of scanner' });
  const overrides = JSON.stringify({ scanner: devServer });

  await page.goto(
    `/scanner?${new URLSearchParams({ remoteOverrides: overrides, scanner: devServer })}`,
  );
  await expect(released).toBeVisible();

  await page.evaluate((json) => localStorage.setItem('remoteOverrides', json), overrides);
  await page.reload();
  await expect(page.getByText('From the dev server')).toBeVisible();
  await expect(banner).toContainText(devServer);

  await banner.getByRole('button', { name: 'Stop override' }).click();
  await expect(released).toBeVisible();
  await expect(banner).toBeHidden();
});

test('the performance log goes up after a minute, and by beacon on leaving', async ({ page }) => {
  const upload = () => page.waitForResponse('**/functions/v1/logs');
  await page.clock.install();
  // The minute starts with the code that arrives after the page is drawn.
  await loadFirstScreen(page, '/scanner');
  await expect(page.getByRole('button', { name: 'Export CSV' })).toBeVisible();
  const [timed] = await Promise.all([upload(), page.clock.fastForward(60_000)]);
  expect(timed.ok()).toBe(true);
  expect(timed.request().postDataJSON().logs).toMatchObject([
    { category: 'remote', action: 'scanner' },
  ]);

  await page.locator('footer').getByRole('link', { name: 'Roadmap' }).click();
  await expect(page.locator('#roadmap').getByText('NFT Breeding').first()).toBeVisible();
  const hide = () => page.evaluate(() => dispatchEvent(new Event('pagehide')));
  const [beacon] = await Promise.all([upload(), hide()]);
  expect([beacon.request().resourceType(), beacon.ok()]).toEqual(['ping', true]);
});

test('the header shows every link whole, and has room for one more at 1280 px', async ({
  page,
}) => {
  const places = page.getByRole('banner').getByRole('navigation', { name: 'Main' });
  const hiddenWidth = () => places.evaluate((box) => box.scrollWidth - box.clientWidth);
  await page.setViewportSize({ width: 1024, height: 720 });
  await page.goto('/account');
  await expect(places).toContainText('Account');
  await page.evaluate(() => document.fonts.ready);
  expect(await hiddenWidth()).toBe(0);

  const nav = ['Scanner', 'Fruit Shop'].map((label) => ({ label, to: '/scanner', order: 70 }));
  await changeRow(page, 'scanner', { nav });
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.reload();
  await expect(places).toContainText('Fruit Shop');
  await page.evaluate(() => document.fonts.ready);
  expect(await hiddenWidth()).toBe(0);
});
