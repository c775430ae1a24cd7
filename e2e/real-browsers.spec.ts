import { bananas } from '@bananas/domain/money/amount';
import { CHILD_TEMPLATES, LAND_SCHEMA, LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import { DEVELOPER } from '@bananas/sandbox/supabase/project';
import type { Locator, Page } from '@playwright/test';
import { holdRequests } from './test-support/hold-requests';
import { spin } from './test-support/roulette';
import { createStaker } from './test-support/staker';
import { stakingPanel } from './test-support/staking-panel';
import { translatePage } from './test-support/translator';
import { closeImportantMessage, expect, test } from './test-support/wallet';

const LAND_PAGE = '/stake-banana-land';
const RAW_TEXT = /HTTP \d|Failed to fetch|\{\}|127\.0\.0\.1/;

const press = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name }).first().click();

/** Two separate taps on one spot, as a phone reports them. */
async function doubleTap(page: Page, target: Locator) {
  await target.click({ trial: true });
  const box = await target.boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const devtools = await page.context().newCDPSession(page);
  const startedAt = Date.now() / 1000;
  for (const delay of [0, 0.25]) {
    // The times are given, so that a busy machine cannot stretch the gap.
    const tap = { x, y, button: 'left', clickCount: 1, timestamp: startedAt + delay } as const;
    await devtools.send('Input.dispatchMouseEvent', { ...tap, type: 'mousePressed' });
    await devtools.send('Input.dispatchMouseEvent', { ...tap, type: 'mouseReleased' });
    await page.waitForTimeout(250);
  }
}

test('every flow works in a translated page, and its figures stay live', async ({
  page,
  sandbox,
  wallet,
}) => {
  const { panel, button, toast, dialog, awaitUnlock } = stakingPanel(page);
  const figure = (label: string) => panel.locator(`dt:has(:text-is("${label}")) + dd`).first();
  const { name, assetIds } = await sandbox.createAccount({
    bananas: 10_000,
    assets: [
      { template_id: CHILD_TEMPLATES.mythic, count: 2 },
      { template_id: LAND_TEMPLATES.mythic, count: 1 },
    ],
  });
  await page.goto('/');
  await closeImportantMessage(page);
  await translatePage(page);
  await wallet.connect('wombat', name);

  await test.step('a pass and a breed', async () => {
    await press(page.locator('#breed'), /^Buy Breed Pass/);
    await press(page.getByRole('dialog', { name: 'Your Breed Pass' }), 'Done');
    const parents = page.getByRole('list', { name: 'Your parents' });
    for (const id of assetIds.slice(0, 2)) await press(parents, `#${id}`);
    await press(page, 'Mint Child (Edge)');
    await press(page.getByRole('dialog', { name: 'Your Breed', exact: true }), 'Done');
    expect(await sandbox.assetsOf(name)).toHaveLength(5);
  });

  await test.step('a stake, a claim and a withdrawal', async () => {
    await button(new RegExp(`^Stake #${assetIds[2]}`)).click();
    await expect(toast('Staked successfully')).toBeVisible();
    await expect(figure('Active')).toHaveText('1');
    const pending = await figure('Pending').innerText();
    await expect(figure('Pending')).not.toHaveText(pending);
    await expect(button(/^Claim All \(\d+\)$/)).toHaveText('Claim All (1)');

    await sandbox.advanceDays(30);
    await awaitUnlock();
    await button(`Claim #${assetIds[2]}`).click();
    await button('Withdraw').click();
    await dialog.getByRole('button', { name: 'Max' }).click();
    await dialog.getByRole('button', { name: 'Withdraw' }).click();
    await expect.poll(() => sandbox.balanceOf(name)).toBeGreaterThan(bananas(1000));
    await button(`Unstake #${assetIds[2]}`).click();
    await expect(panel.getByText('Nothing staked yet')).toBeVisible();
  });

  await test.step('a burn', async () => {
    const draw = await spin(page);
    await press(draw, 'Burn it');
    await press(draw, 'Done');
  });

  await expect(page.getByText(/It crashed/)).toHaveCount(0);
  expect(await page.locator('main font').count()).toBeGreaterThan(100);
});

test('a second tap never acts on what the first put under the finger', async ({
  page,
  sandbox,
  wallet,
}) => {
  const { stakes, cards, button, toast, awaitUnlock } = stakingPanel(page);
  const { name, assetIds, call } = await createStaker(sandbox, LAND_TEMPLATES.common, 3);
  for (let count = 0; count < 3; count++) {
    sandbox.world.mint({ owner: name, schema: LAND_SCHEMA, templateId: LAND_TEMPLATES.common });
  }
  const staked = async () => (await call('staking', { action: 'list', owner: name })).stakes.length;
  await sandbox.advanceDays(31);
  await page.goto(LAND_PAGE);
  await wallet.connect('anchor', name);
  await awaitUnlock();
  await button(`Claim #${assetIds[0]}`).click();
  await expect(toast('Claimed')).toBeVisible();
  await wallet.dialog.waitFor({ state: 'hidden' });

  await doubleTap(page, button(/^Unstake #/));
  await expect(toast('Unstaked successfully')).toBeVisible();
  await expect(cards).toHaveCount(4);
  expect(await staked()).toBe(2);

  await doubleTap(page, button(/^Stake #/));
  await expect(toast('Staked successfully').first()).toBeVisible();
  await expect(stakes).toHaveCount(3);
  await expect.poll(staked).toBe(3);

  await page.goto('/');
  await closeImportantMessage(page);
  const opener = page.getByRole('button', { name: 'Burn Random NFT' });
  await doubleTap(page, opener);
  const draw = page.getByRole('dialog', { name: 'NFT Roulette' });
  await expect(draw.getByRole('button', { name: 'Burn it' })).toBeVisible();

  await test.step('focus returns to a button that was busy while its dialog was open', async () => {
    await draw.getByRole('heading', { name: 'NFT Roulette' }).click();
    await page.keyboard.press('Escape');
    await expect(opener).toBeFocused();
  });
});

test('focus returns to the button that opened the wallet, even before the page has all its code', async ({
  page,
  wallet,
}) => {
  const lateCode = page.waitForRequest(/later\.\w+\.js/);
  const release = await holdRequests(page, /later\.\w+\.js/);
  await page.goto(LAND_PAGE, { waitUntil: 'commit' });
  await lateCode;
  const login = page.getByRole('button', { name: 'Login with Anchor' });
  await login.click();
  release();
  await wallet.dialog.getByRole('button', { name: 'Copy request link' }).waitFor();
  await wallet.dialog.getByRole('button', { name: 'Close', exact: true }).click();
  await expect(login).toBeFocused();
});

test('a video that a collection gives as its picture is played, from the second gateway', async ({
  page,
  sandbox,
}) => {
  const film = await page.evaluate(async () => {
    const canvas = document.createElement('canvas');
    const recorder = new MediaRecorder(canvas.captureStream());
    const recorded = new Promise<BlobEvent>((resolve) => (recorder.ondataavailable = resolve));
    const painting = setInterval(() => canvas.getContext('2d').fillRect(0, 0, 9, 9), 20);
    recorder.start();
    await new Promise((resolve) => (recorder.onstart = resolve));
    setTimeout(() => recorder.stop(), 500);
    const { data } = await recorded;
    clearInterval(painting);
    return [...new Uint8Array(await data.arrayBuffer())];
  });
  const ipfsGateways = [`${sandbox.url}/retired`, sandbox.url];
  await page.route('**/config.json', (route) =>
    route.fulfill({ json: { ...sandbox.config, ipfsGateways } }),
  );
  await page.route('**/ipfs/*', (route) =>
    route.request().url().includes('/retired/')
      ? route.fulfill({ status: 429 })
      : route.fulfill({ body: Buffer.from(film), contentType: 'video/webm' }),
  );
  await page.goto(LAND_PAGE);
  await page
    .locator('main img[src*="/ipfs/"], main video')
    .first()
    .evaluate((media) => media.scrollIntoView());
  const video = page.locator('main video:not([src*="/retired/"])').first();
  await expect.poll(() => video.evaluate((media: HTMLVideoElement) => media.videoWidth)).toBe(300);
});

test('no outage shows a status, a host or a browser’s own words', async ({
  page,
  sandbox,
  wallet,
}) => {
  const { name } = await sandbox.createAccount();
  await page.goto(LAND_PAGE);
  await wallet.connect('anchor', name);
  await page.route('**/functions/v1/**', (route) => route.fulfill({ status: 503 }));
  await page.route(/\/(atomicassets|v1\/chain)\//, (route) => route.abort());
  await page.goto('/');
  const body = page.locator('body');
  await expect(body).toContainText('The game’s server is not working just now');
  await expect(body).toContainText('The NFT index cannot be reached');
  await expect(body).not.toContainText(RAW_TEXT);

  await page.goto('/dev');
  await page.getByLabel('Email').fill(DEVELOPER.email);
  await page.getByLabel('Password').fill(DEVELOPER.password);
  await page.route('**/auth/v1/**', (route) => route.abort(), { times: 1 });
  await press(page, 'Sign In');
  await expect(page.getByRole('alert')).toContainText('The sign-in server cannot be reached');
  await page.route('**/auth/v1/**', (route) => route.fulfill({ status: 503 }));
  await press(page, 'Sign In');
  await expect(page.getByRole('alert')).toContainText('The sign-in server is not working');
});
