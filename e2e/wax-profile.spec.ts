import { bananas } from '@bananas/domain/money/amount';
import { CHILD_TEMPLATES, LAND_TEMPLATES, PASS_TEMPLATE } from '@bananas/domain/nfts/templates';
import { stakingPanel } from './test-support/staking-panel';
import { expect, test } from './test-support/wallet';

/** Five seconds, to keep the suite short. Set it to 330 for WAX's own finality. */
const FINALITY_BLOCKS = process.env.FINALITY_BLOCKS ?? '10';
const UNTIL_FINAL_MS = Number(FINALITY_BLOCKS) * 500 + 90_000;

test('on slow and rate-limited hosts, a collector stakes, claims, withdraws, buys a pass, breeds and burns', async ({
  page,
  ownSandbox,
  wallet,
}) => {
  test.setTimeout(UNTIL_FINAL_MS + 180_000);
  const sandbox = await ownSandbox({ environment: { SANDBOX_PROFILE: 'wax', FINALITY_BLOCKS } });
  const { name, assetIds } = await sandbox.createAccount({
    bananas: 9800,
    assets: [
      { template_id: CHILD_TEMPLATES.mythic, count: 2 },
      { template_id: PASS_TEMPLATE, count: 1 },
      { template_id: LAND_TEMPLATES.mythic, count: 1 },
    ],
  });
  const { button: inPanel, toast, dialog } = stakingPanel(page);
  const press = (label: string | RegExp) =>
    page.getByRole('button', { name: label }).first().click();
  const waitingForFinality = page.getByText('You can close this');

  await page.goto(`${sandbox.url}/stake`);
  await wallet.connect('anchor', name);
  await inPanel(/^Stake All \(3/).click();
  await expect(toast('Staked 3 / 3')).toBeVisible();
  await sandbox.advanceDays(1);
  await page.reload();
  await inPanel(/^Claim All \(3/).click();
  await expect(toast(/^Claimed/)).toBeVisible();
  await inPanel('Withdraw').click();
  await dialog.getByLabel('Amount').fill('1000');
  await dialog.getByRole('button', { name: 'Withdraw' }).click();
  await expect(dialog).toBeHidden();

  await page.goto(`${sandbox.url}/breed`);
  const parents = page.getByRole('list', { name: 'Your parents' });
  for (const id of assetIds.slice(0, 2))
    await parents.getByRole('button', { name: `#${id}` }).click();
  await press('Mint Child (Edge)');
  await expect(waitingForFinality).toBeVisible();

  await page.goto(sandbox.url);
  await press('Close');
  await page.locator('#hero').getByRole('button', { name: 'You have a Breed Pass' }).click();
  await press('Buy another anyway');
  await expect(waitingForFinality).toBeVisible();

  await page.goto(`${sandbox.url}/roulette`);
  await page.getByLabel('Most BANANAS to risk').fill('1000');
  await press('Burn Random Tokens');
  await press('Burn it');
  await expect.poll(() => sandbox.balanceOf(name)).toBeLessThan(bananas(1000));

  await page.goto(`${sandbox.url}/scanner`);
  await press(/^Activity/);
  await expect(page.getByRole('list', { name: 'Your activity' }).getByRole('listitem')).toHaveText(
    [/Burn.*Done/, /Pass.*Done/, /Breed.*Done/, /Withdraw.*Done/, /Claim.*Done/, /Stake.*Done/],
    { timeout: UNTIL_FINAL_MS * 2 },
  );
  expect(await sandbox.assetsOf(name)).toHaveLength(6);
});
