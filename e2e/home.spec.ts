import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { closeImportantMessage, expect, test } from './test-support/wallet';

test.use({ contextOptions: { reducedMotion: 'no-preference' } });

test.use({ lazySections: true });

const ANCHORS = [
  'hero',
  'gallery',
  'tokenomics',
  'breed',
  'staking',
  'roadmap',
  'russian-roulette',
];

async function expectLandedOn(page: Page, anchor: string) {
  await expect(page.locator(`#${anchor}`).getByRole('heading').first()).toBeVisible();
  await expect(page.locator('[data-placeholder=""]')).toHaveCount(0);
  await expect(page.locator(`#${anchor}`).getByRole('heading').first()).toBeInViewport();
}

test('the home page opens with its message, once, and has its sections in order', async ({
  page,
}) => {
  await page.goto('/');
  const message = page.getByRole('dialog', { name: 'Important Message' });
  const [drop] = await Promise.all([
    page.context().waitForEvent('page'),
    message.getByRole('link', { name: 'Visit' }).click(),
  ]);
  await expect(drop.getByRole('heading', { name: 'Latest drop' })).toBeVisible();
  await expect(message).toBeHidden();

  await expect(page.getByRole('main')).toContainText(
    /^Hi, this game is still going strong!Check out our latest dropNew: Stake Banana Land and earn BANANAS!/,
  );
  await expect(page.locator('#hero').locator('a, button')).toHaveText([
    'View Collection',
    'Stake On-Site',
    'Buy Breed Pass (8000 BANANAS)',
    'Breed Your Bananas',
  ]);
  // Other features may add sections of their own.
  const sections = await page.locator('main > [id]').evaluateAll((all) => all.map(({ id }) => id));
  expect(sections.filter((id) => ANCHORS.includes(id))).toEqual(ANCHORS);

  await page.getByRole('link', { name: 'Stake Land' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Stake Banana Land');
  await page.goBack();
  await expect(page.locator('#hero')).toBeVisible();
  await expect(message).toBeHidden();
});

test('every anchor is landed on while the remotes are still loading', async ({ page, sandbox }) => {
  await page.route(`${sandbox.remotesUrl}/**/*.js`, async (route) => {
    await sleep(300);
    await route.continue();
  });
  await page.setViewportSize({ width: 360, height: 740 });
  for (const anchor of ANCHORS) {
    await page.goto('about:blank');
    await page.goto(`/#${anchor}`);
    await closeImportantMessage(page);
    await expectLandedOn(page, anchor);
  }

  await page.goto('/stake-banana-land#staking');
  await expectLandedOn(page, 'staking');
  await expect(page.getByRole('heading', { level: 1 })).not.toBeInViewport();

  await page.goto('/no-such-page');
  await page.getByRole('contentinfo').getByRole('link', { name: 'Roadmap' }).click();
  await closeImportantMessage(page);
  await expectLandedOn(page, 'roadmap');
});

test('a dialog closes by Escape or its backdrop, and gives the focus back', async ({ page }) => {
  await page.goto('/no-such-page');
  const opener = page.getByRole('button', { name: 'Wallet' });
  for (const close of [() => page.keyboard.press('Escape'), () => page.mouse.click(5, 300)]) {
    await opener.press('Enter');
    await expect(page.getByRole('dialog', { name: 'Your wallet' })).toBeVisible();
    await close();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(opener).toBeFocused();
  }
});

test('a dialog opens again by a key that follows Escape within one frame', async ({ page }) => {
  await page.goto('/no-such-page');
  const dialog = page.getByRole('dialog', { name: 'Your wallet' });
  await page.getByRole('button', { name: 'Wallet' }).press('Enter');
  const first = await dialog.elementHandle();
  await Promise.all([page.keyboard.down('Escape'), page.keyboard.down('Enter')]);
  await page.waitForFunction((element) => !element?.isConnected, first);
  await expect(dialog).toBeVisible();
});
