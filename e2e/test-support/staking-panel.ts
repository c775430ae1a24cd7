import { expect, type Page } from '@playwright/test';

export function stakingPanel(page: Page) {
  const panel = page.getByRole('region', { name: 'Stake Parents & Banana Land' });
  const items = (name: string) => panel.getByRole('list', { name }).getByRole('listitem');
  return {
    panel,
    cards: items('Your wallet NFTs'),
    stakes: items('Active stakes'),
    history: items('Claims and withdrawals'),
    dialog: page.getByRole('dialog', { name: 'Withdraw BANANAS to Wallet' }),
    button: (name: string | RegExp) => panel.getByRole('button', { name, exact: true }).first(),
    /** The figure under a label of the summary. */
    figure: (label: string) => panel.locator(`dt:text-is("${label}") + dd`).first(),
    toast: (text: string | RegExp) => page.locator('[data-sonner-toast]').filter({ hasText: text }),
    /** Comes back to the tab, as after moving the sandbox's clock, until a stake has unlocked. */
    awaitUnlock: async () => {
      const returnToTab = () => dispatchEvent(new Event('visibilitychange'));
      await expect(async () => {
        await page.evaluate(returnToTab);
        await expect(panel.getByText('Unlocked').first()).toBeVisible({ timeout: 1000 });
      }).toPass({ timeout: 45_000 });
    },
  };
}

/** For a demo account, which starts with two stakes. */
export async function claimDemoStakes(page: Page) {
  await page
    .getByRole('button', { name: /^Claim All/ })
    .first()
    .click();
  await expect(page.getByText(/Claimed .* from 2 \/ 2 stakes/)).toBeVisible();
}
