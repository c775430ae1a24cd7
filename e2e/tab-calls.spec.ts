import { DEVELOPER } from '@bananas/sandbox/supabase/project';
import { countCalls } from './test-support/count-calls';
import { ROUTES } from './test-support/first-screen';
import { expect, test } from './test-support/fixtures';
import { measureTab, MOST_CALLS_A_MINUTE, signInCollector } from './test-support/measure-tab';
import { stakingPanel } from './test-support/staking-panel';

test('a signed-in tab makes few calls at rest, none while hidden, and catches up when shown', async ({
  page,
  ownSandbox,
}) => {
  test.slow();
  const sandbox = await ownSandbox();
  const counter = await countCalls(page);
  await signInCollector(page, sandbox);
  for (const route of ROUTES) {
    const { aMinute, resting, hidden, shownAgain } = await measureTab(
      page,
      counter,
      sandbox.url + route,
    );
    expect.soft(aMinute, `${route}: ${resting.join()}`).toBeLessThanOrEqual(MOST_CALLS_A_MINUTE);
    expect.soft(hidden, route).toEqual([]);
    // Whatever is polled is read again at once.
    const polled = resting.filter((name) => name !== 'logs');
    expect.soft(shownAgain, route).toEqual(expect.arrayContaining(polled));
  }
});

test('a hidden tab asks nothing about a withdrawal, whatever other tabs and the network do', async ({
  page,
  context,
  ownSandbox,
}) => {
  const sandbox = await ownSandbox();
  const counter = await countCalls(page);
  await signInCollector(page, sandbox);
  const { button, dialog, toast } = stakingPanel(page);
  sandbox.world.faults.set({ drop_broadcast: true });
  await button('Withdraw').click();
  await dialog.getByLabel('Amount').fill('1');
  await dialog.getByRole('button', { name: 'Withdraw' }).click();
  await expect(dialog).toBeHidden();
  await counter.pass(0.5);
  await counter.setHidden(true);
  await counter.take();
  await counter.pass(2);

  const other = await context.newPage();
  await other.goto(`${sandbox.url}/stake`);
  sandbox.world.faults.clear();
  await expect(toast('Withdraw successful')).toBeVisible({ timeout: 90_000 });
  await page.evaluate(() => ['offline', 'online'].map((name) => dispatchEvent(new Event(name))));
  await counter.pass(1);
  expect(await counter.take()).toEqual([]);
});

test('the dev panel asks nothing while hidden, and catches up when shown', async ({
  page,
  ownSandbox,
}) => {
  const { url } = await ownSandbox();
  const counter = await countCalls(page);
  await page.goto(`${url}/dev`);
  await page.getByLabel('Email').fill(DEVELOPER.email);
  await page.getByLabel('Password').fill(DEVELOPER.password);
  await page.getByRole('button', { name: 'Sign In' }).click();
  await expect(page.getByRole('table', { name: 'Users' })).toBeVisible();
  await counter.pass(0.5);
  await counter.setHidden(true);
  await counter.take();
  await counter.pass(3);
  expect(await counter.take()).toEqual([]);
  await Promise.all([page.waitForRequest(/admin\?view=checks/), counter.setHidden(false)]);
});

test('a backend that is over its quota is not blamed on the collector’s connection', async ({
  page,
}) => {
  await page.route('**/functions/v1/**', (route) =>
    route.fulfill({ status: 402, json: { message: 'Service for this project is restricted' } }),
  );
  await page.goto('/breed');
  await expect(page.getByText('The game’s server is over its usage limit').first()).toBeVisible();
});
