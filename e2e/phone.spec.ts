import { CHILD_TEMPLATES, LAND_TEMPLATES, PASS_TEMPLATE } from '@bananas/domain/nfts/templates';
import type { Page } from '@playwright/test';
import { expectAccessible } from './test-support/accessibility';
import { expectAbove } from './test-support/layout';
import { closeImportantMessage, expect, test } from './test-support/wallet';

test.use({ viewport: { width: 360, height: 740 } });

const tabBar = (page: Page) => page.getByRole('navigation', { name: 'Main' });
const tab = (page: Page, name: string) => tabBar(page).getByRole('link', { name, exact: true });
const items = (page: Page, name: string) => page.getByRole('list', { name }).getByRole('listitem');

test('the tab bar leads to each page and covers none of it, and the logo goes to the top', async ({
  page,
}) => {
  await page.goto('/stake');
  for (const [name, heading] of [
    ['Breed', 'Breed Your Bananas'],
    ['Account', 'Your Account'],
    ['Stake', 'Stake Parents & Banana Land'],
  ]) {
    await tab(page, name).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
    await expect(tabBar(page).locator('[aria-current=page]')).toHaveText(name);
  }
  await expect(tabBar(page).locator('a, button')).toHaveText([
    'Home',
    'Stake',
    'Breed',
    'Account',
    'More',
  ]);
  await tabBar(page).getByRole('button', { name: 'More' }).click();
  const more = page.getByRole('dialog', { name: 'More' });
  await expect(more.getByRole('link')).toHaveText(['Roulette', 'Scanner', 'Help']);
  await expectAccessible(page, 'dialog[open]');
  await more.getByRole('link', { name: 'Roulette' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Russian Roulette');
  await expect(tabBar(page).locator('[aria-current]')).toHaveText('More');
  await page.evaluate(() => scrollTo(0, 1e6));
  await expectAbove(page.getByRole('contentinfo'), tabBar(page));
  await expectAbove(page.getByRole('complementary', { name: 'Sandbox' }), page.getByRole('main'));

  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto('/');
  await closeImportantMessage(page);
  await page.evaluate(() => scrollTo(0, 3000));
  await page.getByRole('banner').getByRole('link', { name: 'Bananas' }).click();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
});

test('the Important Message stays closed until its text changes', async ({ page }) => {
  const message = page.getByRole('dialog', { name: 'Important Message' });
  await page.goto('/');
  await message.getByRole('button', { name: 'Close' }).click();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Russian Roulette' })).toBeVisible();
  await expect(message).toBeHidden();

  await page.route('**/config.json', async (route) => {
    const config = await (await route.fetch()).json();
    await route.fulfill({
      json: { ...config, announcements: { dialog: { text: 'Season two is here.' } } },
    });
  });
  await page.reload();
  await expect(message).toContainText('Season two is here.');
});

test('home shows the first rows of a long list, and its page all of it, though the index caps its pages', async ({
  page,
  sandbox,
  wallet,
}) => {
  const { name, assetIds } = await sandbox.createAccount({
    bananas: 1000,
    assets: [
      { template_id: CHILD_TEMPLATES.rare, count: 200 },
      { template_id: PASS_TEMPLATE, count: 1 },
    ],
  });
  await sandbox.setFaults({ index_caps_limit: true });
  const [cards, parents] = [items(page, 'Your wallet NFTs'), items(page, 'Your parents')];
  await page.goto('/');
  await wallet.connect('anchor', name);
  await expect(cards).toHaveCount(4);
  await expect(parents).toHaveCount(6);

  await parents.first().getByRole('button').click();
  await page.getByRole('link', { name: 'See all 200 parents' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Breed Your Bananas');
  await parents.first().getByRole('button').press('End');
  const oldest = parents.getByRole('button', { name: `#${assetIds[0]}` });
  await expect(oldest).toBeFocused();
  await page.keyboard.press('Enter');
  await page.evaluate(() => scrollTo(0, 9000));
  const pair = page.getByRole('region', { name: 'Your pair' });
  await expect(pair).toContainText('Fee: 500 BANANAS');
  await expect(pair.getByRole('img')).toHaveCount(2);
  await expect(pair).toBeInViewport({ ratio: 0.99 });
  await expectAbove(pair, tabBar(page));
  expect(await parents.count()).toBeLessThan(30);
  await pair.getByRole('button', { name: 'Odds' }).click();
  await expect(pair).toContainText('Mint chance: 55%');

  await tab(page, 'Stake').click();
  await expect(cards.first()).toContainText('Mint #');
  await expect(cards.first().getByRole('link')).toHaveAttribute(
    'href',
    new RegExp(`/${assetIds[199]}$`),
  );
  await cards.first().getByRole('checkbox').check();
  await page.evaluate(() => scrollTo(0, 15_000));
  await expect(page.locator('li[aria-posinset="1"]')).toHaveCount(0);
  await cards.nth(6).getByRole('checkbox').check();
  const scrollers = () =>
    [...document.querySelectorAll('main *')].filter(
      (box) =>
        /auto|scroll/.test(getComputedStyle(box).overflowY) &&
        box.scrollHeight > box.clientHeight + 1,
    ).length;
  expect(await page.evaluate(scrollers)).toBe(0);
  await expectAccessible(page, '[aria-label=Selection]');
  await page.getByRole('button', { name: 'Stake selected (2)' }).click();
  const toast = page.locator('[data-sonner-toast]').filter({ hasText: 'Staked 2 / 2 NFTs' });
  await toast.hover();
  await expectAbove(toast, tabBar(page));
  await page.getByRole('button', { name: 'Staked (2)' }).click();
  await expect(items(page, 'Active stakes')).toHaveCount(2);
});

test('a toast covers no part of a dialog', async ({ page, sandbox, wallet }) => {
  const { name } = await sandbox.createAccount({
    assets: [{ template_id: LAND_TEMPLATES.common, count: 1 }],
  });
  await page.setViewportSize({ width: 360, height: 480 });
  await page.goto('/stake');
  await wallet.connect('anchor', name);
  await page.getByRole('button', { name: 'Claim All' }).click();
  await page.getByRole('banner').getByRole('button', { name }).click();
  const dialog = page.getByRole('dialog', { name: 'Your wallet' });
  const toast = page.locator('[data-sonner-toast]');
  await toast.hover();
  await expectAbove(dialog, toast);
  await expect(dialog.getByRole('heading').first()).toBeInViewport({ ratio: 1 });
});
