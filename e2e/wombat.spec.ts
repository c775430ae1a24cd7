import { LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import { expectAccessible } from './test-support/accessibility';
import { stakingPanel } from './test-support/staking-panel';
import { expect, test } from './test-support/wallet';

const LAND_PAGE = '/stake-banana-land';
const SCATTER_CODE = /\/scatter\.\w+\.js$/;

test('Wombat says when it is not installed, and only its users load its library', async ({
  page,
  sandbox,
  wallet,
}) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  const library = () => fetched.filter((url) => SCATTER_CODE.test(url));
  const login = page.getByRole('button', { name: 'Login with Wombat' });

  await sandbox.setFaults({ wombat_missing: true });
  await page.goto(LAND_PAGE);
  await login.click();
  await expect(wallet.dialog).toContainText('Wombat is not installed in this browser');
  await expect(wallet.dialog).toHaveAccessibleName('Login Failed');
  await expectAccessible(page, 'dialog[open]');
  expect(library()).toEqual([]);

  await sandbox.setFaults({ wombat_missing: false });
  await page.reload();
  await login.click();
  await wallet.wombat.getByRole('button', { name: 'Reject' }).click();
  await expect(wallet.dialog).toContainText('The login was rejected in your wallet');
  expect(library()).toHaveLength(1);
});

test('Wombat signs after a reload, and offers another account after a disconnect', async ({
  page,
  sandbox,
  wallet,
}) => {
  const assets = [{ template_id: LAND_TEMPLATES.common, count: 1 }];
  const first = await sandbox.createAccount({ assets });
  const second = await sandbox.createAccount({ assets });
  const { button, toast } = stakingPanel(page);
  await page.goto(LAND_PAGE);
  await wallet.connect('wombat', first.name);
  await page.reload();

  await sandbox.setFaults({ chain_host_down: true });
  wallet.autoApprove(false);
  await button(/^Stake #/).click();
  await wallet.reject();
  await expect(wallet.dialog).toContainText('rejected in your wallet');
  await page.keyboard.press('Escape');
  await button(/^Stake #/).click();
  await wallet.approve();
  await expect(toast('Staked successfully')).toBeVisible();

  await page.getByRole('banner').getByRole('button', { name: first.name }).click();
  await expect(page.getByRole('dialog', { name: 'Your wallet' })).toContainText('Wombat');
  await page.getByRole('button', { name: 'Disconnect' }).click();
  await wallet.connect('wombat', second.name);

  await test.step('a site that was removed in Wombat is told to connect again', async () => {
    await page.evaluate('scatter.forgetIdentity()');
    await button(/^Stake #/).click();
    await expect(wallet.dialog).toContainText('Wombat session missing');
    expect(await page.evaluate(() => localStorage.walletAccount)).toBeUndefined();
  });
});
