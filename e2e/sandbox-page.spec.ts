import { DAY_SECONDS } from '@bananas/domain/time';
import { expectAccessible } from './test-support/accessibility';
import { expect, launchLink, pressInPopup, test } from './test-support/wallet';

test('the sandbox page makes an account, and says why when it cannot', async ({ page }) => {
  await page.goto('/sandbox');
  await page.getByLabel('Name', { exact: true }).fill('Not a name');
  await page.getByRole('button', { name: 'Create account' }).click();
  await expect(page.getByRole('status')).toContainText('name');

  await page.getByLabel('Name', { exact: true }).fill('madebyhand');
  await page.getByLabel('BANANAS', { exact: true }).fill('1234.5');
  await page.getByLabel('Breed Passes').fill('1');
  await page.getByRole('button', { name: 'Create account' }).click();
  await expect(page.getByRole('row', { name: 'madebyhand' }).getByRole('cell')).toHaveText([
    '1,234.5',
    '13',
  ]);

  await page.getByRole('link', { name: 'madebyhand' }).click();
  await expect(page.getByRole('heading', { name: '13 NFTs' })).toBeVisible();
  await expectAccessible(page);
});

test('the sandbox page moves the clock and switches faults', async ({ page, sandbox }) => {
  const { clock, faults } = sandbox.world;
  await page.goto('/sandbox');
  await page.getByRole('switch', { name: 'Freeze the clock' }).click();
  await expect.poll(() => clock.frozen).toBe(true);
  const before = clock.game();
  await page.getByRole('button', { name: '+30 days' }).click();
  await expect.poll(() => clock.game() - before).toBe(30 * DAY_SECONDS * 1000);

  const fault = page.getByRole('switch', { name: /^index_down/ });
  await fault.click();
  await expect.poll(() => faults.isOn('index_down')).toBe(true);
  await expect(fault).toHaveAttribute('checked');
  await sandbox.setFaults({ index_down: false });
  await expect(fault).not.toBeChecked();
});

test('the simulated Anchor answers a pasted link and a launched one', async ({ page, wallet }) => {
  async function askToLogIn() {
    await page.getByRole('button', { name: 'Wallet' }).click();
    await page.getByRole('button', { name: 'Login with Anchor' }).click();
  }
  await page.goto('/no-such-page');
  await askToLogIn();
  const controls = await page.context().newPage();
  await controls.goto('/sandbox');
  await controls.getByLabel('Request link').fill(await launchLink(wallet.dialog));
  await controls.getByRole('button', { name: 'Open request' }).click();
  await expect(controls.getByLabel('Log in as').first()).toBeVisible();
  await expectAccessible(controls);
  await controls.getByRole('button', { name: 'Reject' }).first().click();
  await page
    .getByRole('dialog', { name: 'Login Failed' })
    .getByRole('button', { name: 'Close' })
    .first()
    .click();

  await askToLogIn();
  const [popup] = await Promise.all([
    page.waitForEvent('popup'),
    wallet.dialog.getByRole('link', { name: 'Launch Anchor' }).click(),
  ]);
  await popup.getByLabel('Log in as').selectOption('greenbanana');
  await pressInPopup(popup, 'approve');
  await expect(page.getByRole('banner').getByRole('button', { name: 'greenbanana' })).toBeVisible();
});

test('the explorer shows a transaction, and says when there is none', async ({ page, sandbox }) => {
  const { name } = await sandbox.createAccount({ bananas: 1 });
  const data = { from: name, to: 'topbanana', quantity: '1.00000000 BANANAS', memo: '<b>hi</b>' };
  const authorization = [{ actor: name, permission: 'active' }];
  const { id } = sandbox.world.push([
    { account: sandbox.config.tokenContract, name: 'transfer', authorization, data },
  ]);
  await expect(async () => {
    await page.goto(`/sandbox/explorer/transaction/${id}`);
    expect(await page.getByRole('main').textContent()).toContain('<b>hi</b>');
  }).toPass();
  await expectAccessible(page);

  await page.goto(`/sandbox/explorer/transaction/${'0'.repeat(64)}`);
  await expect(page.getByRole('main')).toContainText('The chain has no such transaction');
});
