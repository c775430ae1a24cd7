import { ANON_KEY, DEVELOPER } from '@bananas/sandbox/supabase/project';
import type { Page } from '@playwright/test';
import { expectAccessible } from './test-support/accessibility';
import { stakingPanel } from './test-support/staking-panel';
import { expect, test } from './test-support/wallet';

async function buyPass(page: Page) {
  await page.locator('#breed').getByRole('button', { name: 'Buy Breed Pass' }).first().click();
  return page.getByRole('dialog', { name: 'Your Breed Pass', exact: true });
}

test('an order that is never paid expires, and says that nothing was charged', async ({
  page,
  sandbox,
  wallet,
}) => {
  const { name } = await sandbox.createAccount({ bananas: 8000 });
  const before = await sandbox.balanceOf(name);
  await sandbox.setFaults({ player_out_of_ram: true });
  await page.goto('/');
  await wallet.connect('anchor', name);
  const order = await buyPass(page);
  await expect(order.getByRole('button', { name: 'Sign again' })).toBeVisible();

  // Orders expire in real time, which no control moves.
  await sandbox.db.query('update game.orders set expires_at = created_at where account = $1', [
    name,
  ]);
  await expect(order).toContainText('We are still checking whether your wallet sent a payment');
  await expect(order.getByRole('button', { name: 'Sign again' })).toBeHidden();
  // The refused payment could land until it expires too.
  await sandbox.db.query(
    `update game.broadcasts set expires_at = now()
     where order_id in (select id from game.orders where account = $1)`,
    [name],
  );
  await expect(order).toContainText('This order expired unpaid. Nothing was charged.');
  await expectAccessible(page, 'dialog[open]');
  expect(await sandbox.balanceOf(name)).toBe(before);
});

test('an order that the operator refunds says where its BANANAS went', async ({
  page,
  ownSandbox,
  wallet,
}) => {
  // A mint that was signed must expire before it can be refunded.
  const sandbox = await ownSandbox({ backendEnv: { PAYOUT_EXPIRY_SECONDS: '5' } });
  const { name } = await sandbox.createAccount({ bananas: 8000 });
  await sandbox.setFaults({ minter_out_of_cpu: true });
  await page.goto(sandbox.url);
  await wallet.connect('anchor', name);
  const order = await buyPass(page);
  await expect(order).toContainText('This is taking longer');

  const login = await page.request.post(`${sandbox.url}/auth/v1/token?grant_type=password`, {
    headers: { apikey: ANON_KEY },
    data: DEVELOPER,
  });
  const [{ id }] = await sandbox.db.query('select id from game.orders where account = $1', [name]);
  const refund = await page.request.post(`${sandbox.url}/functions/v1/admin`, {
    headers: { authorization: `Bearer ${(await login.json()).access_token}` },
    data: { action: 'refund', id },
  });
  await expect(refund).toBeOK();

  await expect(order).toContainText('8,000 BANANAS went to your off-chain balance');
  await expectAccessible(page, 'dialog[open]');
  await order.getByRole('button', { name: 'Done' }).click();
  await expect(stakingPanel(page).figure('Off-chain balance')).toHaveText('8,000');
  expect(await sandbox.assetsOf(name)).toEqual([]);
});
