import { readFile } from 'node:fs/promises';
import { LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import type { Page } from '@playwright/test';
import { expectAccessible } from './test-support/accessibility';
import { expect, test } from './test-support/fixtures';
import { createStaker } from './test-support/staker';

function rowOf(page: Page, id: string) {
  return page.getByRole('row').filter({ hasText: id });
}

async function scanIds(page: Page, text: string) {
  await page.getByRole('radio', { name: 'Assets' }).check();
  await page.getByRole('textbox', { name: 'Asset ids' }).fill(text);
  await page.getByRole('button', { name: 'Scan', exact: true }).click();
}

test('a wallet scan shows all four statuses, and its address and export reproduce it', async ({
  page,
  sandbox,
}) => {
  const seller = await createStaker(sandbox, LAND_TEMPLATES.rare, 55);
  const buyer = await sandbox.createAccount();
  const [expired, sold, unstaked, restaked] = seller.assetIds.toReversed();
  await sandbox.advanceDays(31);
  await seller.call('staking', { action: 'unstake', stake_ids: seller.stakeIds.slice(-4, -2) });
  await seller.call('staking', { action: 'stake', owner: seller.name, nft_id: restaked });
  sandbox.world.transferAssets(seller.name, buyer.name, [sold]);

  await page.goto('/scanner');
  await page.getByLabel('Wallet account').fill(`  ${seller.name.toUpperCase()} `);
  await page.getByLabel('Include inactive').check();
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`/scanner?wallet=${seller.name}&inactive=1`);

  await page.reload();
  await expect(rowOf(page, expired)).toContainText('0Expired');
  await expect(rowOf(page, sold)).toContainText(new RegExp(`${buyer.name}.*Mismatch`));
  await expect(rowOf(page, unstaked)).toContainText('Not Staked');
  await expect(rowOf(page, restaked)).toContainText('30OKM2 1/2 rate');
  await page.getByRole('button', { name: 'Next' }).click();
  await expect(page.getByText('Page 2 / 2')).toBeVisible();
  await expectAccessible(page, 'main');

  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export CSV' }).click();
  const file = await (await downloading).path();
  expect((await readFile(file, 'utf8')).split('\r\n')).toHaveLength(56);

  await page.getByRole('radio', { name: 'Assets' }).check();
  await page.locator('input[type=file]').setInputFiles(file);
  await expect(page.getByRole('textbox', { name: 'Asset ids' })).toHaveValue(/^asset_id,/);
  await page.getByRole('button', { name: 'Scan', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'Results', exact: true })).toBeVisible();
  await expect(page.getByRole('option', { name: 'All (55)' })).toBeAttached();
});

test('20,000 ids are scanned and the missing ones named; an outage can be retried', async ({
  page,
  sandbox,
}) => {
  const { assetIds } = await sandbox.createAccount({
    assets: [{ template_id: LAND_TEMPLATES.epic, count: 1 }],
  });
  const missing = Array.from({ length: 19_999 }, (_, index) => 2_000_000_000_000 + index);
  await sandbox.setFaults({ index_down: true });
  await page.goto('/scanner');
  await scanIds(page, ['1.09951E+12', ...missing, ...assetIds].join(','));

  await expect(page.getByRole('alert')).toContainText('The NFT index cannot be read');
  await expectAccessible(page, 'main');
  await sandbox.setFaults({ index_down: false });
  await page.getByRole('button', { name: 'Retry' }).click();

  await expect(rowOf(page, assetIds[0])).toContainText('Not Staked');
  await expect(page.getByText('Not found (19,999)')).toBeVisible();
  await expect(page.getByText('1.09951E+12', { exact: true })).toBeVisible();
  await scanIds(page, `${assetIds[0]} 2000000000000 sale`);
  await expect(page.getByText('Not found (1)')).toBeVisible();
  await expectAccessible(page, 'main');
});
