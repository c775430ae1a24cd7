import { DEVELOPER } from '@bananas/sandbox/supabase/project';
import { expectAccessible } from './test-support/accessibility';
import { expect, test } from './test-support/wallet';

test('the dev panel tells what a wallet signs with, and whether it will do', async ({
  page,
  sandbox,
  wallet,
}) => {
  const unlinked = await sandbox.createAccount({ keyKind: 'R1', permission: 'game', links: [] });
  await page.goto('/dev');
  await page.getByLabel('Email').fill(DEVELOPER.email);
  await page.getByLabel('Password').fill(DEVELOPER.password);
  await page.getByRole('button', { name: 'Sign In' }).click();

  const main = page.getByRole('main');
  const fact = (label: string) => main.locator(`dt:text-is("${label}") + dd`);
  async function check(verdict: string) {
    await main.getByRole('button', { name: 'Check this wallet' }).click();
    await expect(main).toContainText(verdict);
    await wallet.dialog.waitFor({ state: 'hidden' });
  }

  await wallet.connect('wcw', 'passkey.wam');
  await check('The backend takes this proof');
  await expect(fact('Key kind')).toHaveText('WA (passkey) + K1');
  await expect(fact('Permission')).toHaveText('wallet');
  await expect(fact('Added actions')).toHaveText('boost.wax::noop by boost.wax@active');

  await sandbox.setFaults({ cloud_wallet_tampers: true });
  await check('The site refuses this wallet’s changes');
  await expect(fact('Added actions')).toContainText('eosio.token::transfer by passkey.wam@wallet');
  await expectAccessible(page, '#people');

  await main.getByRole('button', { name: 'Disconnect' }).click();
  await wallet.connect('wombat', unlinked.name);
  await check('The backend refuses this proof');
  await expect(main).toContainText(`${unlinked.name}@game may not transfer BANANAS`);
  await expect(fact('Key kind')).toHaveText('R1');
  await expect(fact('Added actions')).toHaveText('None');

  await page.route('**/wallet-auth*', (route) =>
    route.request().postData()?.includes('"verify"') ? route.abort() : route.continue(),
  );
  await check('The backend gave no verdict');
});
