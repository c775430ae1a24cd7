import type { Page } from '@playwright/test';

/** Token roulette is the shortest way to a signature. */
export async function spin(page: Page) {
  await page.getByRole('button', { name: 'Burn Random Tokens' }).click();
  return page.getByRole('dialog', { name: 'Token Roulette' });
}
