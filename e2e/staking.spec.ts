import { bananas } from '@bananas/domain/money/amount';
import { CHILD_TEMPLATES, LAND_TEMPLATES, PASS_TEMPLATE } from '@bananas/domain/nfts/templates';
import { expectAccessible } from './test-support/accessibility';
import { stakingPanel } from './test-support/staking-panel';
import { expect, PROVIDERS, test } from './test-support/wallet';

const LAND_PAGE = '/stake-banana-land';
const lands = (count: number) => [{ template_id: LAND_TEMPLATES.common, count }];

for (const provider of PROVIDERS) {
  test(`stakes, claims, withdraws and unstakes through ${provider}`, async ({
    page,
    sandbox,
    wallet,
  }) => {
    const { panel, cards, stakes, history, dialog, button, figure, toast, awaitUnlock } =
      stakingPanel(page);
    const { name, assetIds } = await sandbox.createAccount({
      cloudWallet: provider === 'wcw',
      assets: [
        { template_id: CHILD_TEMPLATES.epic, count: 2 },
        { template_id: LAND_TEMPLATES.rare, count: 1 },
        { template_id: PASS_TEMPLATE, count: 1 },
      ],
    });
    await sandbox.freezeClock();
    await page.goto('/');
    await wallet.connect(provider, name);
    await expect(cards).toHaveCount(3);

    await button(new RegExp(`^Stake #${assetIds[2]} for 320/day 13.33/h$`)).click();
    await expect(toast('Staked successfully')).toBeVisible();
    await button('Stake All (2)').click();
    await expect(toast('Staked 2 / 2 NFTs')).toBeVisible();
    await expect(stakes).toHaveCount(3);
    await expect(figure('Rate')).toHaveText('586.67/day');
    await expect(button(`Unstake #${assetIds[2]}`)).toBeDisabled();

    await sandbox.advanceDays(30);
    await awaitUnlock();
    await expect(figure('Rate')).toHaveText('293.33/day');
    await button(`Claim #${assetIds[2]}`).click();
    await expect(toast('Claimed 9,600.000000 BANANAS')).toBeVisible();
    await button('Claim All').click();
    await expect(toast(/Claimed 8,000.000000 BANANAS from 2 \/ \d stakes/)).toBeVisible();
    await expect(figure('Off-chain balance')).toHaveText('17,600');

    await button('Withdraw').click();
    await dialog.getByRole('button', { name: 'Max' }).click();
    await dialog.getByRole('button', { name: 'Withdraw' }).click();
    await expect(toast(/Withdraw sent. Txid: [0-9a-f]{64}/)).toBeVisible();
    expect(await sandbox.balanceOf(name)).toBe(bananas(17_600));
    await expect(figure('Off-chain balance')).toHaveText('0');
    await expect(history.first()).toContainText(/Withdrawal.*Done.*17,600.*Transaction/);

    await button(`Unstake #${assetIds[0]}`).click();
    await expect(toast('Unstaked successfully')).toBeVisible();
    await button('Unstake All (2)').click();
    await expect(toast('Unstaked 2 / 2 NFTs')).toBeVisible();
    await expect(cards).toHaveCount(3);
    await expect(panel.getByText('Nothing staked yet')).toBeVisible();
    expect(await sandbox.assetsOf(name)).toEqual(assetIds);
    expect(wallet.answered()).toBe(1);
  });
}

test('takes back a stake that the server refuses, and says why', async ({
  page,
  sandbox,
  wallet,
}) => {
  const { panel, stakes, button, figure, toast } = stakingPanel(page);
  const { name, assetIds } = await sandbox.createAccount({ assets: lands(3) });
  const buyer = await sandbox.createAccount();
  await page.goto(LAND_PAGE);
  await wallet.connect('anchor', name);
  await expect(button('Stake All (3)')).toBeEnabled();

  await sandbox.setFaults({ index_lag: true });
  sandbox.world.transferAssets(name, buyer.name, assetIds.slice(0, 1));
  await button(new RegExp(`^Stake #${assetIds[0]}`)).click();
  await expect(toast('Stake failed')).toContainText(`#${assetIds[0]}`);
  await expect(figure('Active')).toHaveText('0');

  await button('Stake All (3)').click();
  await expect(toast('Staked 2 / 3 NFTs')).toBeVisible();
  await expect(stakes).toHaveCount(2);
  await expect(panel.getByText('1 of 3:')).toBeVisible();
  await expectAccessible(page, 'main');
});

test('pays a withdrawal once when its replies are lost', async ({ page, sandbox, wallet }) => {
  const { history, dialog, button, figure, toast, awaitUnlock } = stakingPanel(page);
  const { name } = await sandbox.createAccount({ assets: lands(1) });
  await sandbox.freezeClock();
  await page.goto(LAND_PAGE);
  await wallet.connect('anchor', name);
  await button('Stake All (1)').click();
  await expect(toast('Staked 1 / 1 NFTs')).toBeVisible();
  await sandbox.advanceDays(30);
  await awaitUnlock();
  await button('Claim All (1)').click();

  await button('Withdraw').click();
  await dialog.getByLabel('Amount').fill('1,234');
  await expect(dialog.getByRole('alert')).toContainText('could mean 1234 or 1.234');
  await expectAccessible(page, 'dialog[open]');

  await page.route('**/functions/v1/withdraw', async (route) => {
    await route.fetch();
    await route.abort();
  });
  await dialog.getByLabel('Amount').fill(' 1,234.5 ');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('Your withdrawal may have gone through');
  await expectAccessible(page, 'dialog[open]');

  await page.unrouteAll({ behavior: 'wait' });
  await expect(toast('Withdraw successful')).toBeVisible();
  await expect(figure('Off-chain balance')).toHaveText('1,765.5');
  await expect(history).toHaveCount(2);
  expect(await sandbox.balanceOf(name)).toBe(123_450_000_000n);
  await expectAccessible(page, 'main');
});

test('never passes a partial inventory for the whole', async ({ page, sandbox, wallet }) => {
  const { panel, cards, button, toast } = stakingPanel(page);
  const { name } = await sandbox.createAccount({ assets: lands(620) });
  await sandbox.setFaults({ index_host_fails_part_way: true });
  await page.route('**/mirror/atomicassets/**', (route) => route.fulfill({ status: 403 }));
  await page.goto(LAND_PAGE);
  await wallet.connect('anchor', name);

  await expect(toast('Failed to load inventory: The NFT index is busy')).toBeVisible();
  await expect(panel.getByText('This list is incomplete')).toBeVisible();
  await expect(button('Stake All (500+)')).toBeDisabled();
  await expectAccessible(page, 'main');

  await page.unrouteAll();
  await button('Retry').click();
  await expect(button('Stake All (620)')).toBeEnabled();
  expect(await cards.count()).toBeLessThan(30);
});

test('leaves nothing of an account that goes in the middle of a batch', async ({
  page,
  sandbox,
  wallet,
}) => {
  const { panel, button, figure, toast } = stakingPanel(page);
  const first = await sandbox.createAccount({ assets: lands(501) });
  const second = await sandbox.createAccount({ assets: lands(1) });
  const batches: (() => Promise<void>)[] = [];
  // The batch is held over a whole login, which on a slow machine outlasts the page's patience.
  await page.addInitScript(() => (AbortSignal.timeout = () => new AbortController().signal));
  await page.route('**/functions/v1/staking', (route) =>
    route.request().postDataJSON().action === 'stake'
      ? batches.push(() => route.continue())
      : route.continue(),
  );
  await page.goto(LAND_PAGE);
  await wallet.connect('anchor', first.name);
  await button('Stake All (501)').click();
  await expect(page.getByRole('progressbar', { name: 'Staking…' })).toBeVisible();
  await expect.poll(() => batches.length).toBe(1);
  await expectAccessible(page, 'main');

  await page.getByRole('banner').getByRole('button', { name: first.name }).click();
  await page.getByRole('button', { name: 'Disconnect' }).click();
  await page.keyboard.press('Escape');
  await wallet.connect('anchor', second.name, panel);
  const answered = page.waitForResponse((reply) =>
    /nft_ids/.test(reply.request().postData() ?? ''),
  );
  await batches[0]?.();
  await (await answered).finished();

  await button('Show history').click();
  await expect(panel.getByText('No claims or withdrawals yet')).toBeVisible();
  await expect(button('Stake All (1)')).toBeEnabled();
  await expect(figure('Active')).toHaveText('0');
  await expect(page.getByText(first.name)).toHaveCount(0);
  await expect(toast('Staked')).toHaveCount(0);
  expect(batches).toHaveLength(1);
});

test('says when the stakes cannot be loaded, and recovers on Retry', async ({
  page,
  sandbox,
  wallet,
}) => {
  const { panel, button, toast } = stakingPanel(page);
  const { name } = await sandbox.createAccount();
  await page.route('**/functions/v1/staking', (route) =>
    route.fulfill({ status: 429, json: { error: 'Too many requests.', code: 'rate_limited' } }),
  );
  await page.goto(LAND_PAGE);
  await wallet.connect('anchor', name);
  await expect(toast('Failed to load stakes: Too many requests.')).toBeVisible();
  await expectAccessible(page, 'main');

  await page.unrouteAll();
  await button('Retry').click();
  await expect(panel.getByText('Nothing left to stake')).toBeVisible();
  await expectAccessible(page, 'main');
});

test("shows Land's earnings, and projects the wallet's own", async ({ page, sandbox, wallet }) => {
  const row = (table: string, name: string) =>
    page.getByRole('table', { name: table }).getByRole('row', { name }).first().getByRole('cell');
  await page.goto(LAND_PAGE);
  await expect(page).toHaveTitle(/^Stake Banana Land/);
  await expect(page.getByRole('list', { name: 'Land templates' }).locator('img')).toHaveCount(6);
  await expect(row('paid today', 'Mythic')).toHaveText(['1,500', '45,000', '90,000']);
  await expect(row('Published projection', 'Common').first()).toHaveText('4,515.48 BAN200.50 WAX');

  const { name } = await sandbox.createAccount({ assets: lands(2) });
  await wallet.connect('anchor', name);
  await expect(row('your NFTs would earn', '90 days')).toHaveText(['0', '10,500']);
});
