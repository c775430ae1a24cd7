import { bananas } from '@bananas/domain/money/amount';
import type { Page, Route } from '@playwright/test';
import { expectAccessible } from './test-support/accessibility';
import { spin } from './test-support/roulette';
import { expect, launchLink, test } from './test-support/wallet';

const DIALOG = 'dialog[open]';
const WALLET_CODE = /\/wallet\.\w+\.js$/;

async function askToBurn(page: Page) {
  const draw = await spin(page);
  await draw.getByRole('button', { name: 'Burn it' }).click();
  return draw;
}

function storedWallet(page: Page) {
  return page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('wallet')));
}

test('a newcomer logs in with Launch, is remembered with no wallet code, and can leave', async ({
  page,
  context,
  sandbox,
  wallet,
}) => {
  const { name } = await sandbox.createAccount();
  const { dialog } = wallet;
  const login = page.getByRole('button', { name: 'Login with Anchor' });
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/stake-banana-land');

  await test.step('closing the dialog cancels, and a late approval changes nothing', async () => {
    await login.click();
    await expect(dialog.getByRole('img', { name: 'QR code of the request' })).toBeVisible();
    await dialog.getByRole('button', { name: 'Copy request link' }).click();
    await expect(dialog.getByText('Link copied')).toBeVisible();
    await expectAccessible(page, DIALOG);
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await page.mouse.click(2, 2);
    await expect(login).toBeEnabled();

    const pasted = await page.request.post('/sandbox/anchor/requests', { data: { link } });
    const approval = `/sandbox/anchor/requests/${(await pasted.json()).id}/approve`;
    await expect(await page.request.post(approval, { data: { account: 'topbanana' } })).toBeOK();
  });

  await login.click();
  const opening = page.waitForEvent('popup');
  await dialog.getByRole('link', { name: 'Launch Anchor' }).click();
  const anchor = await opening;
  expect(await storedWallet(page)).toEqual([]);
  await anchor.getByRole('combobox').selectOption(name);
  await anchor.getByRole('button', { name: 'Approve' }).click();
  await expect(page.getByRole('button', { name })).toBeVisible();

  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.reload();
  await page.getByRole('button', { name }).click();
  expect(await page.evaluate(() => localStorage.walletProvider)).toBe('anchor');
  expect(fetched.filter((url) => WALLET_CODE.test(url))).toEqual([]);

  const otherTab = await context.newPage();
  await otherTab.goto('/stake-banana-land');
  await expect(otherTab.getByRole('button', { name })).toBeVisible();
  await page.getByRole('button', { name: 'Disconnect' }).click();
  await expect(otherTab.getByText(name)).toHaveCount(0);
  await page.reload();
  await expect(login).toBeVisible();
  expect(await storedWallet(page)).toEqual([]);
});

test('a login says why it failed', async ({ page, sandbox, wallet: { dialog } }) => {
  const login = page.getByRole('button', { name: 'Login with Anchor' });
  const held: Route[] = [];
  await page.route(WALLET_CODE, (route) => held.push(route));
  await page.goto('/stake-banana-land');

  await login.click();
  await expect(dialog).toContainText('Preparing request...');
  await expect(dialog).toContainText('Connection timeout. Please try again.');
  await expect(dialog).toHaveAccessibleName('Login Failed');
  await expectAccessible(page, DIALOG);
  await page.keyboard.press('Escape');
  for (const route of held) await route.continue();

  await sandbox.setFaults({ relay_down: true });
  await login.click();
  await expect(dialog).toContainText('Unable to reach link service');
  await page.keyboard.press('Escape');
  await expect(page.getByText('Failed to connect Anchor')).toBeVisible();
});

test('Anchor proves the account once, and a request survives a lost relay or a silent device', async ({
  page,
  sandbox,
  wallet,
}) => {
  const { name } = await sandbox.createAccount({ bananas: 1000 });
  const { dialog } = wallet;
  await page.clock.install();
  await page.goto('/');
  await wallet.connect('anchor', name);
  wallet.autoApprove(false);

  const draw = await spin(page);
  await expect(dialog).toContainText('Prove that this account is yours');
  await expect(dialog.getByRole('timer')).toContainText(/0[12]:\d\d/);
  await expectAccessible(page, DIALOG);
  await wallet.approve();
  const burn = draw.getByRole('button', { name: 'Burn it' });

  await test.step('a rejection can be tried again', async () => {
    await burn.click();
    await wallet.reject();
    await expect(dialog).toContainText('rejected in your wallet');
    await page.keyboard.press('Escape');
  });

  await test.step('a relay that fails leads to signing manually', async () => {
    await sandbox.setFaults({ relay_down: true });
    await burn.click();
    await expect(dialog).toHaveAccessibleName('Unable to reach device');
    await expectAccessible(page, DIALOG);
    await dialog.getByRole('button', { name: 'Sign manually' }).click();
    await expect(dialog.getByRole('img', { name: 'QR code of the request' })).toBeVisible();
    await expectAccessible(page, DIALOG);
    await sandbox.setFaults({ relay_down: false });
    await page.request.post('/sandbox/anchor/requests', {
      data: { link: await launchLink(dialog) },
    });
    await wallet.approve();
    await draw.getByRole('button', { name: 'Done' }).click();
    expect(await sandbox.balanceOf(name)).toBeLessThan(bananas(1000));
  });

  await test.step('a token that the server refuses is renewed', async () => {
    await page.evaluate((key) => (localStorage[key] += 'x'), `walletToken:${name}`);
    await spin(page);
    await wallet.approve();
    expect(wallet.answered()).toBe(4);
  });

  await test.step('a silent device, and then a request that expires', async () => {
    await burn.click();
    await expect(dialog.getByRole('timer')).toBeVisible();
    await page.clock.fastForward('02:10');
    await expect(dialog).toContainText('Wallet did not respond in time');
    await dialog.getByRole('button', { name: 'Sign manually' }).click();
    await expect(dialog.getByRole('timer')).toBeVisible();
    await page.clock.fastForward('02:10');
    await expect(dialog).toContainText('The request expired');
  });
});

test('the resource provider cosigns, may ask a fee, and is passed over when it fails', async ({
  page,
  sandbox,
  wallet,
}) => {
  const { name } = await sandbox.createAccount({ bananas: 5000 });
  await page.goto('/');
  await wallet.connect('anchor', name);

  /** The actions of a burn that went through with one fault on. */
  async function burnWith(fault: string, answerOffer = async () => {}) {
    await sandbox.setFaults({ [fault]: true });
    const draw = await spin(page);
    await draw.getByRole('button', { name: 'Burn it' }).waitFor();
    const sent = page.waitForRequest((request) =>
      /"signed".*"signatures"/.test(request.postData() ?? ''),
    );
    await draw.getByRole('button', { name: 'Burn it' }).click();
    await answerOffer();
    await expect(draw).toContainText('went up in smoke');
    await draw.getByRole('button', { name: 'Done' }).click();
    await sandbox.setFaults({ [fault]: false });
    const { actions } = (await sent).postDataJSON().signed.transaction;
    return actions.map((action: { account: string }) => action.account);
  }
  const press = (button: string) => wallet.dialog.getByRole('button', { name: button }).click();
  const { tokenContract } = sandbox.config;

  const withFee = await burnWith('provider_fee', async () => {
    await expect(wallet.dialog).toContainText('0.01000000 WAX');
    await expectAccessible(page, DIALOG);
    await press('Accept fee');
  });
  expect(withFee).toEqual(['boost.wax', 'eosio.token', tokenContract]);
  expect(await burnWith('provider_fee', () => press('Try without the fee'))).toEqual([
    tokenContract,
  ]);
  for (const fault of ['provider_refuses', 'provider_down', 'provider_hangs']) {
    expect(await burnWith(fault), fault).toEqual([tokenContract]);
  }
  expect(await burnWith('chain_host_down')).toEqual(['boost.wax', tokenContract]);

  await sandbox.setFaults({ player_out_of_cpu: true });
  await expect(await askToBurn(page)).toContainText('out of CPU');
});

test('the Cloud Wallet opens from a fresh tap, and nothing that it adds is sent', async ({
  page,
  sandbox,
  wallet,
}) => {
  const { name } = await sandbox.createAccount({ bananas: 1000, cloudWallet: true });
  const { dialog } = wallet;
  await page.goto('/');
  await wallet.connect('wcw', name);
  const draw = await spin(page);
  const burn = draw.getByRole('button', { name: 'Burn it' });
  await burn.waitFor();
  const blockPopups = (count: number) =>
    page.evaluate((left) => {
      const open = window.open.bind(window);
      window.open = (...args) => (left-- > 0 ? null : open(...args));
    }, count);

  await blockPopups(2);
  await burn.click();
  await dialog.getByRole('button', { name: 'Open Cloud Wallet' }).waitFor();
  await expectAccessible(page, DIALOG);
  await dialog.getByRole('button', { name: 'Open Cloud Wallet' }).click();
  await expect(dialog).toContainText('Allow pop-ups for this site');
  await page.keyboard.press('Escape');

  wallet.autoApprove(false);
  const opening = page.waitForEvent('popup');
  await burn.click();
  const popup = await opening;
  await expect(popup.getByRole('main')).toContainText('RUSSIAN ROULETTE');
  await expectAccessible(popup);
  await expectAccessible(page, DIALOG);
  await wallet.reject();
  await expect(dialog).toContainText('rejected in your wallet');
  await page.keyboard.press('Escape');

  const reopening = page.waitForEvent('popup');
  await burn.click();
  const left = await reopening;
  await expect(left.getByRole('main')).toContainText('RUSSIAN ROULETTE');
  await left.close();
  await expect(dialog).toContainText('window was closed');
  await page.keyboard.press('Escape');

  wallet.autoApprove(true);
  await sandbox.setFaults({ cloud_wallet_tampers: true });
  await burn.click();
  await expect(dialog).toContainText('changed the transaction');
  await page.keyboard.press('Escape');
  expect(await sandbox.balanceOf(name)).toBe(bananas(1000));

  await sandbox.setFaults({ cloud_wallet_tampers: false });
  await blockPopups(1);
  await burn.click();
  await dialog.getByRole('button', { name: 'Open Cloud Wallet' }).click();
  await expect(draw).toContainText('went up in smoke');
});
