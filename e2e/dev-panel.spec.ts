import { readFile } from 'node:fs/promises';
import { CHILD_TEMPLATES, LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import { DEVELOPER, ORDINARY_USER } from '@bananas/sandbox/supabase/project';
import type { Page, Request } from '@playwright/test';
import { expectAccessible } from './test-support/accessibility';
import { expect, test } from './test-support/fixtures';
import { createStaker } from './test-support/staker';

async function signInAs(page: Page, { email, password }: { email: string; password: string }) {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Sign In' }).click();
}

function press(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true }).first().click();
}

test('only the developer gets in, and finds users, logs and remotes', async ({ page }) => {
  const remotes = new Set();
  page.on('request', (request) => remotes.add(/\/remotes\/([^/]+)\//.exec(request.url())?.[1]));
  await page.goto('/dev');
  await signInAs(page, { ...DEVELOPER, password: 'wrong' });
  await expect(page.getByRole('alert')).toHaveText('Invalid login credentials');

  await signInAs(page, ORDINARY_USER);
  const restricted = `You are signed in as ${ORDINARY_USER.email}. This page is restricted.`;
  await expect(page.getByText(restricted)).toBeVisible();
  await expectAccessible(page, 'main');
  await press(page, 'Sign Out');

  await signInAs(page, { ...DEVELOPER, email: DEVELOPER.email.toUpperCase() });
  await expect(page.getByRole('table', { name: 'Users' })).toContainText(ORDINARY_USER.name);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'All is well' })).toBeVisible();
  await expect(page.getByRole('row', { name: /^dev-panel 1\.\d+\.\d+ [\d,]+ ms/ })).toBeVisible();
  expect([...remotes].filter(Boolean)).toEqual(['dev-panel']);

  await press(page, 'Upload current logs');
  await expect(page.getByText(/^Uploaded \d+ log/)).toBeVisible();
  await press(page, 'List latest');
  await press(page, /^Open /);
  await expect(page.getByRole('table', { name: 'Uploaded log: latency' })).toContainText('admin');
  await expect(page.getByRole('table', { name: 'Uploaded log: latency' })).toBeInViewport();
  await expectAccessible(page, 'main');

  const downloading = page.waitForEvent('download');
  await press(page, 'Export JSON');
  const exported = await readFile(await (await downloading).path(), 'utf8');
  expect(JSON.parse(exported)).toContainEqual(expect.objectContaining({ action: 'dev-panel' }));
  expect(exported).not.toContain('eyJ');
});

test('the operator pauses, caps, refunds a stuck withdrawal and rides out an outage', async ({
  page,
  ownSandbox,
}) => {
  const sandbox = await ownSandbox();
  const { name, stakeIds, call } = await createStaker(sandbox, LAND_TEMPLATES.mythic, 1);
  await sandbox.advanceDays(1);
  await call('staking', { action: 'claim', stake_ids: stakeIds });
  const withdraw = (amount: number) => call('withdraw', { waxTo: name, amount });
  await page.goto(`${sandbox.url}/dev`);
  await signInAs(page, DEVELOPER);

  const pause = page.getByRole('switch', { name: 'Pause withdrawals' });
  await pause.click();
  await expect(pause).toBeChecked();
  await expect(withdraw(1)).rejects.toThrow('withdrawals_paused');
  await pause.click();
  await expect(pause).not.toBeChecked();
  await page.getByLabel('Daily withdrawal cap').fill('1,000.5');
  await press(page, 'Save');
  await expect(page.getByText('0 of 1,000.5')).toBeVisible();
  await expect(withdraw(1001)).rejects.toThrow('daily_cap');

  await sandbox.setFaults({ chain_down: true });
  await withdraw(1000);
  await page.reload();
  await expect(page.getByText('The balance is unknown')).toBeVisible();
  await expect(page.getByRole('row', { name: new RegExp(`${name}.*Stuck`) })).toBeVisible();
  await page.getByRole('row').getByRole('button', { name: 'Retry' }).click();
  await expect(page.getByText(`Still stuck for ${name}: WAX is not answering`)).toBeVisible();
  await page.getByLabel('WAX account').fill(name);
  await press(page, 'Look up');
  await expect(page.getByRole('row', { name: /Withdrawal -1,000 pending/ })).toBeVisible();
  await expectAccessible(page, 'main');

  await press(page, 'Refund');
  await expectAccessible(page, 'dialog[open]');
  await press(page, 'Refund 1,000 BANANAS');
  await expect(page.getByText('Nothing is waiting')).toBeVisible();
  await expect(page.getByRole('row', { name: /Withdrawal -1,000 refunded/ })).toBeVisible();
});

test('a Resume that was held up on its way does not lift a later pause', async ({
  page,
  ownSandbox,
}) => {
  const sandbox = await ownSandbox();
  await page.goto(`${sandbox.url}/dev`);
  await signInAs(page, DEVELOPER);
  const pause = page.getByRole('switch', { name: 'Pause withdrawals' });
  await pause.click();
  await expect(pause).toBeChecked();

  let held: Request | undefined;
  await page.route('**/functions/v1/admin*', (route) => {
    if (held || route.request().method() !== 'POST') return route.fallback();
    held = route.request();
    return undefined;
  });
  await pause.click();
  await expect(page.getByText('Waiting for the server…')).toBeVisible();
  await expect(page.getByText('No answer yet')).toBeVisible();
  await press(page, 'Take it back');
  await expect(page.getByText('No answer yet')).toBeHidden();
  await expect(page.getByText('Waiting for the server…')).toBeHidden();

  const late = await page.request.fetch(held);
  expect([late.status(), (await late.json()).code]).toEqual([409, 'state_changed']);
  await page.reload();
  await expect(pause).toBeChecked();
});

test('offline nothing is called well, a pause fails for good, and Sign Out works', async ({
  page,
  context,
}) => {
  await page.goto('/dev');
  await signInAs(page, DEVELOPER);
  const pause = page.getByRole('switch', { name: 'Pause mints' });
  await expect(pause).not.toBeChecked();

  await context.setOffline(true);
  await expect(page.getByRole('heading', { name: 'Not known' })).toBeVisible();
  await pause.click();
  await expect(page.getByText('Could not refresh the switches')).toBeVisible();
  await context.setOffline(false);
  await expect(page.getByText('Could not refresh the switches')).toBeHidden();
  await expect(pause).not.toBeChecked();

  await context.setOffline(true);
  await press(page, 'Sign Out');
  await expect(page.getByLabel('Password')).toBeVisible();
  await context.setOffline(false);
  await page.reload();
  await expect(page.getByLabel('Password')).toBeVisible();
});

test('a session that was revoked elsewhere returns to the sign-in form', async ({ page }) => {
  await page.goto('/dev');
  const signingIn = page.waitForResponse(/grant_type=password/);
  await signInAs(page, DEVELOPER);
  const signedIn = await signingIn;
  await expect(page.getByRole('table', { name: 'Users' })).toBeVisible();
  const headers = {
    apikey: signedIn.request().headers().apikey,
    authorization: `Bearer ${(await signedIn.json()).access_token}`,
  };
  await page.request.post('/auth/v1/logout?scope=local', { headers });
  await page.reload();
  await expect(page.getByLabel('Password')).toBeVisible();
});

test('the operator makes good, sets a budget and sees how the game is doing', async ({
  page,
  ownSandbox,
}) => {
  const sandbox = await ownSandbox();
  const { name, stakeIds, call } = await createStaker(sandbox, CHILD_TEMPLATES.mythic, 3);
  await sandbox.advanceDays(3);
  await call('staking', { action: 'claim', stake_ids: stakeIds });
  await page.goto(`${sandbox.url}/dev`);
  await signInAs(page, DEVELOPER);

  await expect(page.getByRole('figure', { name: 'Rewards credited' })).toContainText(
    /Best day 4,80\d/,
  );
  await expect(page.getByRole('progressbar', { name })).toBeVisible();
  const downloading = page.waitForEvent('download');
  await press(page, 'Download all days as CSV');
  const lines = (await readFile(await (await downloading).path(), 'utf8')).split('\r\n');
  expect([lines[0], lines.at(-1)]).toEqual([
    'day_utc,active_collectors,stakes,rewards,withdrawals,withdrawn,breeds,burns,burned',
    expect.stringMatching(/^\d{4}-\d\d-\d\d,1,0,480\d\.\d{8},0,0\.0{8},0,0,0\.0{8}$/),
  ]);

  await page.getByLabel('WAX account').fill('nobody');
  await press(page, 'Look up');
  await expect(page.getByText('nobody does not exist on chain')).toBeVisible();

  const reason = 'Sorry for the <b>outage</b>';
  await page.getByLabel('Collector', { exact: true }).fill(name);
  await page.getByLabel('Amount to grant').fill('250');
  await page.getByLabel('Reason').fill(reason);
  await press(page, 'Review the grant');
  await expect(page.getByRole('dialog')).toContainText('Their off-chain balance is 4,80');
  await expectAccessible(page, 'dialog[open]');
  await press(page, 'Grant 250 BANANAS');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect((await call('history', {})).items[0]).toMatchObject({ title: reason, amount: 250 });

  await press(page, 'Set budget of roulette');
  await page.getByLabel('Budget in BANANAS').fill('12,000.5');
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('row', { name: /^roulette Running 12,000.5 0 / })).toBeVisible();
  await expect(page.getByRole('table', { name: 'Actions' }).getByRole('row')).toContainText([
    'When',
    `${DEVELOPER.email}Changed the budget of roulette from 0 to 12,000.5 BANANAS.`,
    `${DEVELOPER.email}Granted 250 BANANAS to ${name} for "${reason}"`,
  ]);
  await expectAccessible(page, 'main');
});
