import { join } from 'node:path';
import { publish } from '@bananas/cli/site/publish';
import { bananas } from '@bananas/domain/money/amount';
import { CHILD_TEMPLATES, LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import { DEVELOPER } from '@bananas/sandbox/supabase/project';
import type { Locator, Page } from '@playwright/test';
import { stakingPanel } from './test-support/staking-panel';
import { unpack } from './test-support/unpack-fixture';
import { expect, test } from './test-support/wallet';

/** The `dist` folder of each of these remotes, as commit ce8625a builds it. */
const BUILDS = new URL('test-support/format-2/remotes.json.br', import.meta.url);
const NAMES = ['account', 'breeding', 'dev-panel', 'roulette', 'scanner', 'staking'];

const press = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name }).first().click();
const dialog = (page: Page, name: string) => page.getByRole('dialog', { name, exact: true });
const figure = (page: Page, label: string) => page.locator(`dt:text-is("${label}") + dd`);
const rows = (page: Page, name: string) =>
  page.getByRole('table', { name, exact: true }).locator('tbody tr');

async function publishBuilds(to: string) {
  const dir = await unpack(BUILDS, `${to}-format-2`);
  // One trial start shows that the command can run such a build. The browser runs them all.
  await Promise.all(
    NAMES.map((name) => publish(name, { to, from: join(dir, name), trial: name === 'staking' })),
  );
}

test('remotes of format 2 play the whole game on this shell and backend', async ({
  page,
  context,
  ownSandbox,
  wallet,
}) => {
  const sandbox = await ownSandbox();
  const { url, siteDir } = sandbox;
  await publishBuilds(siteDir);
  // A release that fails gives way to the one before it, which here is today's build.
  await context.route('**/remotes.json', async (route) => {
    const { remotes } = await (await route.fetch()).json();
    await route.fulfill({ json: { remotes } });
  });
  const { name, assetIds } = await sandbox.createAccount({
    bananas: 10_000,
    assets: [
      { template_id: CHILD_TEMPLATES.mythic, count: 2 },
      { template_id: LAND_TEMPLATES.rare, count: 1 },
    ],
  });
  const land = assetIds[2];
  const staking = stakingPanel(page);
  await sandbox.freezeClock();
  await page.goto(`${url}/breed`);
  await wallet.connect('anchor', name);

  await test.step('buy a pass', async () => {
    await press(page, 'Buy Breed Pass');
    await expect(page.getByText(/^Pass minted! tx: [0-9a-f]{64}$/)).toBeVisible();
    await press(dialog(page, 'Your Breed Pass'), 'Done');
    await expect(page.getByText('Detected', { exact: true })).toBeVisible();
  });

  await test.step('breed, and verify the draw', async () => {
    const parents = page.getByRole('list', { name: 'Your parents' });
    for (const id of assetIds.slice(0, 2)) await press(parents, `#${id}`);
    await press(page, 'Mint Child (Edge)');
    const order = dialog(page, 'Your Breed');
    await expect(order.getByText('Minted MYTHIC!', { exact: true })).toBeVisible();
    await press(order, 'Done');

    await page.reload();
    await press(page, 'Your orders');
    await press(page.locator('main'), 'Verify');
    const verify = dialog(page, 'Verify this draw');
    await expect(verify.getByText('Verified', { exact: true })).toBeVisible();
  });

  await test.step('stake, claim and withdraw', async () => {
    await page.goto(`${url}/stake`);
    await staking.button(new RegExp(`^Stake #${land} for 320/day`)).click();
    await expect(staking.toast('Staked successfully')).toBeVisible();
    await sandbox.advanceDays(10);
    await page.reload();
    await staking.button(`Claim #${land}`).click();
    await expect(staking.toast('Claimed 3,200.000000 BANANAS')).toBeVisible();

    await staking.button('Withdraw').click();
    await staking.dialog.getByLabel('Amount').fill('3000');
    await press(staking.dialog, 'Withdraw');
    await expect(staking.toast(/Withdraw sent. Txid: [0-9a-f]{64}/)).toBeVisible();
    await expect(staking.figure('Off-chain balance')).toHaveText('200');
    await expect(staking.history).toHaveText([/Withdrawal.*Done.*3,000/, /Claim.*3,200/]);
    expect(await sandbox.balanceOf(name)).toBe(bananas(10_000 - 8000 - 1800 + 3000));
  });

  await test.step('burn an NFT in the roulette', async () => {
    const before = await sandbox.assetsOf(name);
    await page.goto(`${url}/roulette`);
    await press(page, 'Burn Random NFT');
    const draw = dialog(page, 'NFT Roulette');
    const drawn = /#(\d+)/.exec(await draw.getByText('The wheel landed on').innerText())?.[1];
    await press(draw, 'Burn it');
    await expect(page.getByText('NFT Burned!')).toBeVisible();
    expect(before).toContain(drawn);
    expect(await sandbox.assetsOf(name)).toEqual(before.filter((id) => id !== drawn));
  });

  await test.step('see the balances and the history', async () => {
    await page.goto(`${url}/account`);
    await expect(figure(page, 'Wallet balance')).toHaveText('3,200');
    await expect(figure(page, 'Off-chain balance')).toHaveText('200');
    await expect(figure(page, 'Earnings a day')).toHaveText('320');
    const history = page.getByRole('list', { name: 'History' }).getByRole('listitem');
    await expect(history).toHaveCount(5);
    for (const hasText of [
      /Pass.*Done−8,000 wallet/,
      /Breed.*Done−1,800 wallet/,
      /^ClaimDone\+3,200 off-chain/,
      /^WithdrawalDone−3,000 off-chain/,
      /(Burn|Roulette).*Done/i,
    ]) {
      await expect(history.filter({ hasText })).toHaveCount(1);
    }
  });

  await test.step('scan the wallet', async () => {
    await page.goto(`${url}/scanner`);
    await page.getByLabel('Wallet account').fill(name);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('row').filter({ hasText: land })).toContainText('20OK');
  });

  const panel = await context.newPage();
  await test.step("read the dev panel's views", async () => {
    await panel.goto(`${url}/dev`);
    await panel.getByLabel('Email').fill(DEVELOPER.email);
    await panel.getByLabel('Password').fill(DEVELOPER.password);
    await press(panel, 'Sign In');
    await expect(panel.getByRole('heading', { name: 'All is well' })).toBeVisible();
    await expect(figure(panel, 'Owed')).toHaveText('200');
    await expect(figure(panel, 'Earned a day')).toHaveText('320');
    await expect(panel.getByText('Free RAM').first()).toBeVisible();
    await expect(panel.getByText(/^ran .* ago$/)).toBeVisible();
    await expect(rows(panel, 'Fees and odds').first()).toBeVisible();
    await expect(panel.getByText('Nothing is waiting')).toBeVisible();
    await expect(rows(panel, 'Users').filter({ hasText: DEVELOPER.email })).toBeVisible();
    await expect(rows(panel, 'Health by release').first()).toBeVisible();

    await panel.getByLabel('WAX account').fill(name);
    await press(panel, 'Look up');
    await expect(rows(panel, 'Claims and withdrawals')).toHaveText([/Withdrawal.*3,000/, /3,200/]);
    await expect(rows(panel, 'Orders')).toHaveText([/Breed.*1,800/, /Pass.*8,000/]);
    await expect(panel.getByText(/^Could not (load|refresh)/)).toHaveCount(0);
  });

  await test.step('pause withdrawals, and resume them', async () => {
    const pause = panel.getByRole('switch', { name: 'Pause withdrawals' });
    await pause.click();
    await expect(panel.getByText('Paused: withdrawals.')).toBeVisible();
    await page.goto(`${url}/stake`);
    await staking.button('Withdraw').click();
    await press(staking.dialog, 'Max');
    await press(staking.dialog, 'Withdraw');
    await expect(page.getByText(/paused/i).first()).toBeVisible();

    await pause.click();
    await expect(pause).not.toBeChecked();
    await press(staking.dialog, 'Withdraw');
    await expect(staking.toast(/Withdraw sent/)).toBeVisible();
    await expect(staking.figure('Off-chain balance')).toHaveText('0');
  });
});
