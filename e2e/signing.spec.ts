import { bananas } from '@bananas/domain/money/amount';
import { DEVELOPER } from '@bananas/sandbox/supabase/project';
import type { Page } from '@playwright/test';
import { spin } from './test-support/roulette';
import { expect, test } from './test-support/wallet';

const setClock = (page: Page, minutesFast: number) =>
  page.clock.setSystemTime(Date.now() + minutesFast * 60_000);

for (const [provider, account] of [
  ['anchor', { keyKind: 'R1', permission: 'owner' }],
  ['wcw', { keyKind: 'WA', permission: 'wallet', cloudWallet: true }],
  ['wombat', { permission: 'game' }],
] as const) {
  test(`${provider} signs as ${account.permission} on a wrong clock, past a stalled host`, async ({
    page,
    sandbox,
    wallet,
  }) => {
    const { name } = await sandbox.createAccount({ bananas: 100_000, ...account });
    const { dialog } = wallet;
    await sandbox.setFaults({ chain_host_stalled: true });
    await setClock(page, 30);
    await page.goto('/');
    await wallet.connect(provider, name);

    async function burn() {
      const before = await sandbox.balanceOf(name);
      const draw = await spin(page);
      await draw.getByRole('button', { name: 'Burn it' }).waitFor();
      wallet.autoApprove(false);
      await draw.getByRole('button', { name: 'Burn it' }).click();
      await expect(dialog.getByRole('timer')).toContainText(/01:[3-5]\d/);
      await wallet.approve();
      await draw.getByRole('button', { name: 'Done' }).click();
      expect(await sandbox.balanceOf(name)).toBeLessThan(before);
    }

    await test.step('half an hour fast', burn);
    await setClock(page, -30);
    await test.step('half an hour slow', burn);
    expect(wallet.answered()).toBe(3);

    const draw = await spin(page);
    await test.step('a request still ends after two minutes', async () => {
      await draw.getByRole('button', { name: 'Burn it' }).click();
      await dialog.getByRole('timer').waitFor();
      if (provider === 'wombat') await wallet.wombat.waitFor();
      await page.clock.fastForward('02:01');
      await expect(dialog).toContainText(/request expired|did not respond in time/);
      if (provider === 'wombat') await wallet.reject();
      await page.keyboard.press('Escape');
    });

    await setClock(page, 45);
    await draw.getByRole('button', { name: 'Burn it' }).click();
    await expect(dialog).toContainText('clock is wrong: it is 45m fast');
  });
}

test('a signature that cannot be had names its true cause', async ({ page, sandbox, wallet }) => {
  const { name } = await sandbox.createAccount({ bananas: 1000, permission: 'game', links: [] });
  const { dialog } = wallet;
  await page.goto('/');
  await wallet.connect('anchor', name);

  async function expectFailure(sentence: string) {
    await spin(page);
    await expect(dialog).toContainText(sentence);
    await expect(dialog).toHaveAccessibleName('Verification Failed');
    await dialog.getByRole('button', { name: 'Close', exact: true }).click();
    await expect(page.locator('body')).not.toContainText(/HTTP \d|Failed to fetch|127\.0\.0\.1/);
  }

  await page.route('**/mirror*/**', (route) => route.abort());
  await sandbox.setFaults({ chain_host_stalled: true });
  await expectFailure('have fallen behind the chain');
  await sandbox.setFaults({ chain_host_stalled: false, chain_down: true });
  await expectFailure('The WAX network cannot be reached');
  await sandbox.setFaults({ chain_down: false });

  await page.route('**/wallet-auth*', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await expectFailure('server is not answering');

  await expectFailure(`${name}@game may not transfer BANANAS`);
  expect(wallet.answered()).toBe(1);
  expect(await sandbox.balanceOf(name)).toBe(bananas(1000));
});

test('a developer’s sign-in that ran out unnoticed, as on a slow clock, is renewed', async ({
  page,
}) => {
  const json = { error: 'Sign in as the developer first.', code: 'sign_in_required' };
  await page.route('**/functions/v1/admin*', (route) => route.fulfill({ status: 401, json }), {
    times: 1,
  });
  const renewal = page.waitForResponse(/grant_type=refresh_token/);
  await page.goto('/dev');
  await page.getByLabel('Email').fill(DEVELOPER.email);
  await page.getByLabel('Password').fill(DEVELOPER.password);
  await page.getByRole('button', { name: 'Sign In' }).click();
  expect((await renewal).ok()).toBe(true);
  await expect(page.getByRole('heading', { name: 'Treasury', exact: true })).toBeVisible();
});
