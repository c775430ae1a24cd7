import { readFile } from 'node:fs/promises';
import { bananas } from '@bananas/domain/money/amount';
import { LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import { expectAccessible, expectNoOverflow } from './test-support/accessibility';
import { createStaker } from './test-support/staker';
import { expect, test } from './test-support/wallet';

test('the account page has the balances, what is coming and the history, and saves them as files', async ({
  page,
  sandbox,
  wallet,
}) => {
  const figure = (label: string) => page.locator(`dt:text-is("${label}") + dd`);
  const items = (name: string) => page.getByRole('list', { name }).getByRole('listitem');
  async function download(name: string) {
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name }).click(),
    ]);
    return readFile(await file.path(), 'utf8');
  }

  await sandbox.freezeClock();
  const { name, call } = await createStaker(sandbox, LAND_TEMPLATES.common, 2);
  await sandbox.advanceDays(10);
  await page.goto('/account');
  await wallet.connect('anchor', name);
  await expect(figure('Wallet balance')).toHaveText('0');
  await expect(figure('Earnings a day')).toHaveText('200');
  await expect(items('BANANAS earned in each 30 days').locator('strong')).toHaveText([
    /^(5,000|4,999)/,
    /^2,(500|499)/,
    /^1,2/,
    /^62/,
    /^31/,
    /^156/,
  ]);
  await expect(items('Next unlocks and halvings').nth(0)).toContainText(
    /2 stakes unlock in (20d|19d 23h)/,
  );
  await expect(items('Next unlocks and halvings').nth(1)).toContainText(
    'You then earn 100 BANANAS a day.',
  );
  expect((await download('Add to calendar')).match(/^SUMMARY:Bananas: 2 stakes/gm)).toHaveLength(7);

  await page.getByRole('button', { name: 'Show history' }).click();
  await expect(page.getByText('Nothing here yet')).toBeVisible();
  await page.getByRole('button', { name: 'Claim All' }).click();
  await expect(figure('Off-chain balance')).toHaveText('2,000');
  await expect(items('History')).toHaveText([/^ClaimDone\+2,000 off-chain/]);

  await call('withdraw', { waxTo: name, amount: 500, request_id: 'elsewhere' });
  await page.reload();
  await expect(items('History').first()).toContainText('WithdrawalDone−500');
  await expect(figure('Wallet balance')).toHaveText('500');
  expect((await download('Export CSV')).split('\r\n').slice(1)).toEqual([
    expect.stringMatching(
      /,withdrawal,Withdrawal,done,500.00000000,-500.00000000,500.00000000,[0-9a-f]{64},$/,
    ),
    expect.stringMatching(/,claim,Claim,done,2000.00000000,2000.00000000,0.00000000,,$/),
  ]);

  await sandbox.advanceDays(1);
  await page.reload();
  await expect(figure('Pending')).toHaveText(/^200/);
  await page.getByRole('button', { name: 'Claim and withdraw' }).click();
  await expect(figure('Wallet balance')).toHaveText('2,200');
  await expect(figure('Off-chain balance')).toHaveText('0');
  expect(await sandbox.balanceOf(name)).toBe(bananas(2200));
  await expectAccessible(page, 'main');
  await expectNoOverflow(page);
});
