import { CHILD_TEMPLATES, LAND_TEMPLATES, PASS_TEMPLATE } from '@bananas/domain/nfts/templates';
import type { Page } from '@playwright/test';
import { expectAccessible } from './test-support/accessibility';
import { stakingPanel } from './test-support/staking-panel';
import { expect, test } from './test-support/wallet';

const MYTHICS = { template_id: CHILD_TEMPLATES.mythic, count: 2 };
const BREEDER = { bananas: 1800, assets: [MYTHICS, { template_id: PASS_TEMPLATE, count: 1 }] };

async function mintChild(page: Page, parents: string[]) {
  const grid = page.getByRole('list', { name: 'Your parents' });
  for (const id of parents) await grid.getByRole('button', { name: `#${id}` }).click();
  await page.getByRole('button', { name: 'Mint Child (Edge)' }).click();
}

test('a payment that the wallet broadcasts is served, though its call never arrives', async ({
  page,
  ownSandbox,
  wallet,
}) => {
  const sandbox = await ownSandbox();
  const { name, assetIds } = await sandbox.createAccount(BREEDER);
  await sandbox.setFaults({ wallet_broadcasts: true });
  await page.route('**/functions/v1/mint-banana*', (route) => route.abort());
  await page.goto(`${sandbox.url}/breed`);
  // Anchor's signature alone would not do: the fee provider's is added in the page.
  await wallet.connect('wombat', name);
  await mintChild(page, assetIds.slice(0, 2));
  await expect.poll(() => sandbox.assetsOf(name), { timeout: 60_000 }).toHaveLength(4);
  await expect(page.getByText(`#${(await sandbox.assetsOf(name))[3]}`).first()).toBeVisible({
    timeout: 30_000,
  });
  await expect(page.getByText(/nothing was (paid|sent)|payment failed/i)).toBeHidden();
  expect(await sandbox.balanceOf(name)).toBe(0n);
});

test('with the pool full, a breeder is told before the wallet is asked', async ({
  page,
  ownSandbox,
  wallet,
}) => {
  const sandbox = await ownSandbox({ backendEnv: { REWARD_POOL: '100' } });
  const { name, assetIds } = await sandbox.createAccount(BREEDER);
  await page.goto(`${sandbox.url}/breed`);
  await wallet.connect('anchor', name);
  await mintChild(page, assetIds.slice(0, 2));
  const warning = page.getByRole('dialog', { name: 'Before you pay' });
  await expect(warning).toContainText('The reward pool is full');
  await expectAccessible(page, 'dialog[open]');
  await warning.getByRole('button', { name: 'Not now' }).click();
  expect(await sandbox.db.query('select from game.broadcasts')).toEqual([]);
});

test('with the index behind, a seller’s stake and a scan say what is not known, and then the rest is paid', async ({
  page,
  ownSandbox,
  wallet,
}) => {
  const sandbox = await ownSandbox();
  await sandbox.freezeClock();
  const { name, assetIds } = await sandbox.createAccount({
    assets: [{ template_id: LAND_TEMPLATES.common, count: 2 }],
  });
  const buyer = await sandbox.createAccount();
  const { button, toast, stakes } = stakingPanel(page);
  await page.goto(`${sandbox.url}/stake`);
  await wallet.connect('anchor', name);
  await button(/^Stake All \(2/).click();
  await expect(toast('Staked 2 / 2')).toBeVisible();
  await expect
    .poll(() => sandbox.db.query('select from game.stakes where verify_block is null'))
    .toHaveLength(2);

  await sandbox.advanceDays(0.5);
  await sandbox.setFaults({ index_lag: true });
  sandbox.world.transferAssets(name, buyer.name, [assetIds[0]]);
  await sandbox.advanceDays(0.25);
  await page.reload();
  await button(/^Claim All \(2/).click();
  await expect(stakes.filter({ hasText: assetIds[0] })).toContainText('Not known yet');
  await expectAccessible(page, 'main');

  await page.goto(`${sandbox.url}/scanner?wallet=${name}`);
  await expect(async () => {
    await page.reload();
    await expect(page.getByRole('row').filter({ hasText: assetIds[1] })).toContainText(
      'Not known',
      { timeout: 2000 },
    );
  }).toPass();

  await sandbox.setFaults({ index_lag: false });
  const balance = 'select balance::float / 1e8 as balance from game.balances where account = $1';
  await expect.poll(() => sandbox.db.query(balance, [name])).toEqual([{ balance: 50 + 75 }]);
});
