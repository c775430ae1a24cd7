import type { Page } from '@playwright/test';
import { expectAccessible, expectNoOverflow } from './test-support/accessibility';
import { ROUTES } from './test-support/first-screen';
import { closeImportantMessage, expect, test } from './test-support/wallet';

const ALL_ROUTES = [...ROUTES, '/help', '/dev', '/no-such-page'];

async function open(page: Page, route: string) {
  await page.goto(route);
  if (route === '/') await closeImportantMessage(page);
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.locator('[data-placeholder], [aria-busy="true"]')).toHaveCount(0);
}

async function expectAccessibleDialog(page: Page, name: string) {
  const dialog = page.getByRole('dialog', { name });
  await expect(dialog).toBeVisible();
  await expectAccessible(page, 'dialog[open]');
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
}

test('every route is accessible to a visitor without a wallet', async ({ page }) => {
  for (const route of ALL_ROUTES) {
    await test.step(route, async () => {
      await open(page, route);
      await expectAccessible(page);
    });
  }
});

test('the dialogs that a visitor without a wallet meets are accessible', async ({ page }) => {
  await page.goto('/');
  await expectAccessibleDialog(page, 'Important Message');
  await page.getByRole('button', { name: 'Wallet', exact: true }).click();
  await expectAccessibleDialog(page, 'Your wallet');
  await page.locator('#hero').getByRole('button', { name: 'Buy Breed Pass' }).click();
  await expectAccessibleDialog(page, 'Buy Breed Pass');
});

test('every route is accessible to a collector on a phone', async ({ page, wallet }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/stake-banana-land');
  await wallet.connect('anchor', 'topbanana');
  const account = page.getByRole('banner').getByRole('button', { name: 'topbanana' });

  for (const route of ALL_ROUTES) {
    await test.step(route, async () => {
      await open(page, route);
      await expect(account).toBeVisible();
      await expect(page.getByRole('status').filter({ hasText: 'Loading' })).toHaveCount(0);
      await expectAccessible(page);
      await expectNoOverflow(page);
    });
  }
  await account.click();
  await expectAccessibleDialog(page, 'Your wallet');
});
