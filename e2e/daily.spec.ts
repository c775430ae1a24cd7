import { bananas, NULL_ACCOUNT } from '@bananas/domain/money/amount';
import { LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import type { Locator, Page } from '@playwright/test';
import { expectAccessible } from './test-support/accessibility';
import { createCollector } from './test-support/collector';
import { expectAbove } from './test-support/layout';
import { createStaker } from './test-support/staker';
import { closeImportantMessage, expect, test } from './test-support/wallet';

test.use({ viewport: { width: 360, height: 740 } });

const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });
const items = (page: Page, name: string) => page.getByRole('list', { name }).getByRole('listitem');
const figure = (within: Locator, label: string) => within.locator(`dt:text-is("${label}") + dd`);
const tabBar = (page: Page) => page.getByRole('navigation', { name: 'Main' });

/** Connected and verified on an earlier visit. */
async function comeBack({ page, wallet }, name: string) {
  await page.goto('/account');
  await wallet.connect('anchor', name);
  await button(page, 'Show history').click();
  await expect(button(page, 'Show history')).toBeHidden();
  await page.goto('/');
  await closeImportantMessage(page);
  await page.reload();
}

async function choosePair(page: Page) {
  for (const place of [0, 1])
    await items(page, 'Your parents').nth(place).getByRole('button').click();
}

test('five taps lead from the home page to a child, paid from pending rewards with no signature', async ({
  page,
  sandbox,
  wallet,
}) => {
  const { name } = await createCollector(sandbox);
  const burned = await sandbox.balanceOf(NULL_ACCOUNT);
  await comeBack({ page, wallet }, name);
  const signatures = wallet.answered();
  const today = page.getByRole('region', { name: `Hello, ${name}` });
  await expect(figure(today, 'To claim')).toHaveText(/^8,80/);
  await expect(figure(today, 'Earnings a day')).toHaveText('4,400');
  await expect(figure(today, 'Next unlock')).toHaveText(/^in 2[78]d/);
  await expectAbove(today, tabBar(page));
  await expect(button(page.locator('#hero'), 'You have a Breed Pass')).toBeAttached();

  await today.getByRole('link', { name: 'Breed now' }).click();
  await expectAbove(
    items(page, 'Your parents').first(),
    page.getByRole('region', { name: 'Your pair' }),
  );
  await choosePair(page);
  await button(page, 'Pay from balance').click();
  await expect(button(page, 'Pay 1,800')).toBeEnabled();
  await expectAccessible(page, 'dialog[open]');
  await button(page, 'Pay 1,800').click();
  const result = page.getByRole('dialog', { name: 'Your Breed' });
  await expect(result.getByText('Minted MYTHIC!', { exact: true })).toBeVisible();
  await expectAccessible(page, 'dialog[open]');

  await button(result, 'Stake it').click();
  await expect(button(result, 'Staked')).toBeDisabled();
  await page.locator('[data-sonner-toast]').first().hover();
  await expect(button(result, 'Done')).toBeInViewport({ ratio: 1 });
  await expectAbove(button(result, 'Done'), page.locator('[data-sonner-toast]').first());
  await button(result, 'Verify').click();
  await expect(page.getByText('Verified', { exact: true })).toBeVisible();
  await page.keyboard.press('Escape');

  await button(result, 'Breed again').click();
  await button(page, 'Pay 1,800').click();
  await expect(button(result, 'Stake it')).toBeEnabled();
  expect(wallet.answered()).toBe(signatures);
  expect(await sandbox.assetsOf(name)).toHaveLength(42);
  await expect
    .poll(() => sandbox.balanceOf(NULL_ACCOUNT))
    .toBeGreaterThanOrEqual(burned + bananas(3600));

  await page.goto('/account');
  await expect(items(page, 'Your collection')).toContainText([
    /× 4/,
    /× 10/,
    /× 16/,
    /Breed Pass/,
    /Pack +× 3/,
    /× 8/,
  ]);
});

test('a pass is bought from rewards, by the hero’s button too when the wallet is empty', async ({
  page,
  sandbox,
  wallet,
}) => {
  const { name } = await createStaker(sandbox, LAND_TEMPLATES.mythic, 3);
  await sandbox.advanceDays(2);
  await comeBack({ page, wallet }, name);
  await expect(figure(page.locator('#today'), 'To spend')).toHaveText(/^9,00/);
  await expect(button(page.locator('#breed'), 'Pay from balance')).toBeAttached();
  await page.locator('#hero').getByRole('button', { name: 'Buy Breed Pass' }).click();
  await button(page, 'Pay 8,000').click();
  await expect(page.getByText('Pass minted!', { exact: true })).toBeVisible();
  await button(page, 'Done').click();
  await expect(button(page.locator('#hero'), 'You have a Breed Pass')).toBeVisible();
  await expect(figure(page.locator('#today'), 'In your balance')).toHaveText(/^1,00/);

  await tabBar(page).getByRole('link', { name: 'Stake' }).click();
  await expect(button(page, 'Staked (3)')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('tab', { name: 'Mythic 3' })).toBeAttached();
  await expectAbove(items(page, 'Active stakes').first(), tabBar(page));
});

test('a refused payment is tried again with the same seed, and Verify shows what it would have drawn', async ({
  page,
  sandbox,
  wallet,
}) => {
  const { name } = await createCollector(sandbox);
  await comeBack({ page, wallet }, name);
  const sent: { order_id: string; player_seed: string }[] = [];
  await page.route('**/mint-banana*', (route) => {
    const { order_id, player_seed } = route.request().postDataJSON();
    sent.push({ order_id, player_seed });
    return route.fulfill({ status: 409, json: { error: 'Not today.', code: 'sold_out' } });
  });
  await page.goto('/breed');
  await choosePair(page);
  await button(page, 'Pay from balance').click();
  await button(page, 'Pay 1,800').click();
  await expect(page.getByRole('alert')).toContainText('Not today. Nothing left your balance.');
  await button(page, 'Try again').click();
  await button(page, 'Pay 1,800').click();
  await expect.poll(() => sent).toEqual([sent[0], sent[0]]);
  await expect(button(page, 'Try again')).toBeVisible();

  await sandbox.db.query(`update game.orders set expires_at = created_at where account = $1`, [
    name,
  ]);
  await page.reload();
  await button(page, 'Your orders').click();
  await expect(items(page, 'Your orders')).toContainText(['Not paid']);
  await button(page, 'Verify').click();
  await expect(page.getByRole('dialog')).toContainText(/would have drawnRoll \d+: mythic/);
  await expectAccessible(page, 'dialog[open]');
});

test('a whole card with a long name is on the first screen of the staking page', async ({
  page,
  sandbox,
  wallet,
}) => {
  const { name } = await sandbox.createAccount({
    assets: [{ template_id: LAND_TEMPLATES.mythic, count: 40 }],
  });
  await page.goto('/stake');
  await wallet.connect('anchor', name);
  await page.reload();
  await expect(button(page, 'Stake All (40)')).toBeVisible();
  await expectAbove(items(page, 'Your wallet NFTs').first(), tabBar(page));
});

test('help gives the prices in force', async ({ page }) => {
  await page.route('**/functions/v1/rules*', async (route) => {
    const rules = await (await route.fetch()).json();
    await route.fulfill({ json: { ...rules, pass_price: 6500, cooldown_hours: 12 } });
  });
  await page.goto('/');
  await closeImportantMessage(page);
  await expect(page.locator('#today')).toBeEmpty();
  await button(tabBar(page), 'More').click();
  await page.getByRole('dialog', { name: 'More' }).getByRole('link', { name: 'Help' }).click();
  await expect(page.getByRole('main')).toContainText(/costs 6,500 BANANAS.*once every 12 h/);
  await expect(page.getByRole('main').getByRole('heading', { level: 2 })).toHaveCount(6);
});
