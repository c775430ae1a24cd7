import { bananas } from '@bananas/domain/money/amount';
import { CHILD_TEMPLATES, LAND_TEMPLATES, PASS_TEMPLATE } from '@bananas/domain/nfts/templates';
import type { Locator, Page } from '@playwright/test';
import { expectAccessible } from './test-support/accessibility';
import type { TestSandbox } from './test-support/sandbox-controls';
import { stakingPanel } from './test-support/staking-panel';
import { expect, test } from './test-support/wallet';

const FUNCTIONS = /\/functions\/v1\//;
const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name }).first();
const toast = (page: Page, text: string | RegExp) => stakingPanel(page).toast(text).first();

/** The call never arrives; it arrives and its answer is lost; it is answered, and then nothing is. */
const CUTS = ['before', 'during', 'after'] as const;
type Cut = (typeof CUTS)[number];

/** Takes the backend away at the next call that `isAction` picks, until `restore`. */
async function cutNetwork(page: Page, cut: Cut, isAction: (name: string, body) => unknown) {
  let isDown = false;
  let struck = () => {};
  const hasStruck = new Promise<void>((resolve) => (struck = resolve));
  await page.route(FUNCTIONS, async (route) => {
    if (isDown) return route.abort();
    const request = route.request();
    const name = new URL(request.url()).pathname.split('/').at(-1) ?? '';
    if (!isAction(name, request.postDataJSON())) return route.continue();
    isDown = true;
    const response = cut === 'before' ? undefined : await route.fetch();
    await (cut === 'after' ? route.fulfill({ response }) : route.abort());
    return struck();
  });
  return { hasStruck, restore: () => page.unrouteAll({ behavior: 'wait' }) };
}

async function openActivity(page: Page) {
  await button(page.getByRole('banner'), /^Activity/).click();
  return page.getByRole('list', { name: 'Your activity' }).getByRole('listitem');
}

interface Scene {
  page: Page;
  sandbox: TestSandbox;
  name: string;
}

const count = async ({ sandbox, name }: Scene, sql: string) =>
  (await sandbox.db.query(sql, [name])).length;
const ledgerRows = (kind: string) => (scene: Scene) =>
  count(
    scene,
    `select from game.ledger where kind = '${kind}' and $1 in (from_account, to_account)`,
  );
const staking = (action: string) => (name: string, body) =>
  name === 'staking' && body?.action === action;
const pressInPanel =
  (label: RegExp) =>
  ({ page }: Scene) =>
    stakingPanel(page).button(label).click();

async function stakeAll({ page, sandbox }: Scene) {
  await stakingPanel(page)
    .button(/^Stake All \([1-9]/)
    .click();
  await expect(toast(page, /^Staked/)).toBeVisible();
  await sandbox.advanceDays(30);
  await stakingPanel(page).awaitUnlock();
}

const LAND = { template_id: LAND_TEMPLATES.mythic, count: 3 };

/** `happened` counts how often the action took effect, by the ledger or the chain. */
const ACTIONS = {
  stake: {
    path: '/stake-banana-land',
    account: { assets: [LAND] },
    isAction: staking('stake'),
    act: pressInPanel(/^Stake #/),
    happened: (scene: Scene) => count(scene, 'select from game.stakes where owner = $1'),
  },
  claim: {
    path: '/stake-banana-land',
    account: { assets: [LAND] },
    setUp: stakeAll,
    isAction: staking('claim'),
    async act(scene: Scene) {
      await scene.sandbox.advanceDays(0.01);
      await pressInPanel(/^Claim All \([1-9]/)(scene);
    },
    happened: ledgerRows('claim'),
  },
  unstake: {
    path: '/stake-banana-land',
    account: { assets: [LAND] },
    setUp: stakeAll,
    isAction: staking('unstake'),
    act: pressInPanel(/^Unstake #/),
    happened: ledgerRows('unstake'),
  },
  withdraw: {
    path: '/stake-banana-land',
    account: { assets: [LAND] },
    async setUp(scene: Scene) {
      await stakeAll(scene);
      await pressInPanel(/^Claim All \(3/)(scene);
      await expect(toast(scene.page, /^Claimed/)).toBeVisible();
    },
    isAction: (name: string) => name === 'withdraw',
    async act({ page }: Scene) {
      const { button: inPanel, dialog } = stakingPanel(page);
      await inPanel('Withdraw').click();
      await dialog.getByLabel('Amount').fill('1000');
      await button(dialog, 'Withdraw').click();
    },
    async happened(scene: Scene) {
      const debits = await ledgerRows('withdrawal')(scene);
      expect(await scene.sandbox.balanceOf(scene.name)).toBe(bananas(1000 * debits));
      return debits;
    },
  },
  pass: {
    path: '/',
    account: { bananas: 24_000 },
    isAction: (name: string) => name === 'mint-breed-pass',
    async act({ page, sandbox, name }: Scene) {
      const hasOne = (await sandbox.assetsOf(name)).length > 0;
      await button(page.locator('#hero'), hasOne ? 'You have a' : 'Buy Breed Pass (8000').click();
      if (hasOne) await button(page, 'Buy another anyway').click();
    },
    async happened({ sandbox, name }: Scene) {
      const passes = (await sandbox.assetsOf(name)).length;
      expect(await sandbox.balanceOf(name)).toBe(bananas(24_000 - 8000 * passes));
      return passes;
    },
  },
  breed: {
    path: '/',
    account: {
      bananas: 6000,
      assets: [
        { template_id: CHILD_TEMPLATES.mythic, count: 2 },
        { template_id: PASS_TEMPLATE, count: 1 },
      ],
    },
    isAction: (name: string) => name === 'mint-banana',
    async act({ page, sandbox, name }: Scene) {
      const grid = page.getByRole('list', { name: 'Your parents' });
      for (const id of (await sandbox.assetsOf(name)).slice(0, 2))
        await button(grid, `#${id}`).click();
      await button(page, 'Mint Child (Edge)').click();
    },
    async happened({ sandbox, name }: Scene) {
      const children = (await sandbox.assetsOf(name)).length - 3;
      expect(await sandbox.balanceOf(name)).toBe(bananas(6000 - 1800 * children));
      return children;
    },
  },
  burn: {
    path: '/',
    account: { assets: [LAND] },
    isAction: (name: string, body) => name === 'russian-roulette' && body.signed,
    async act({ page }: Scene) {
      await button(page, 'Burn Random NFT').click();
      await button(page, 'Burn it').click();
    },
    happened: async ({ sandbox, name }: Scene) => 3 - (await sandbox.assetsOf(name)).length,
  },
};

for (const [kind, action] of Object.entries(ACTIONS)) {
  test(`${kind}: the screen ends up telling the truth, wherever the network is cut`, async ({
    page,
    sandbox,
    wallet,
  }) => {
    const { name } = await sandbox.createAccount(action.account);
    const scene = { page, sandbox, name };
    await page.goto(action.path);
    await wallet.connect('anchor', name);
    await action.setUp?.(scene);

    for (const cut of CUTS) {
      await test.step(`cut ${cut} the call`, async () => {
        const before = await action.happened(scene);
        const network = await cutNetwork(page, cut, action.isAction);
        await action.act(scene);
        await network.hasStruck;
        const endsWithItsAnswer = cut === 'after' && ['stake', 'claim', 'unstake'].includes(kind);
        // The collector waits for the page to give up, and then leaves it.
        if (cut !== 'after') await expect(toast(page, 'Not yet confirmed')).toBeVisible();
        else
          await expect
            .poll(() =>
              page.evaluate(() => !JSON.stringify(localStorage).includes('sending\\":true')),
            )
            .toBe(true);
        await page.goto('/scanner');

        const newest = (await openActivity(page)).first();
        await expect(newest).toContainText(endsWithItsAnswer ? 'Done' : 'Not yet confirmed');
        await network.restore();
        // Only a withdrawal is sent again.
        const isDone = cut !== 'before' || kind === 'withdraw';
        const isSigned = ['pass', 'breed', 'burn'].includes(kind);
        const failure = isSigned
          ? /Failed.*your wallet sent .* by itself/
          : /Failed.*Nothing was lost/;
        await expect(newest).toContainText(isDone ? 'Done' : failure);
        expect(await action.happened(scene)).toBe(before + Number(isDone));
        await page.goto(action.path);
      });
    }
  });
}

test('a second tab shows what is pending, and finishes it when the first is closed', async ({
  page,
  context,
  sandbox,
  wallet,
}) => {
  const { name } = await sandbox.createAccount(ACTIONS.stake.account);
  await page.goto(ACTIONS.stake.path);
  await wallet.connect('anchor', name);
  const other = await context.newPage();
  await other.goto('/scanner');
  await page.route(FUNCTIONS, async (route) => {
    // It is done, and its answer never comes.
    if (route.request().postDataJSON()?.action === 'stake') await route.fetch();
    else await route.continue();
  });
  await ACTIONS.stake.act({ page, sandbox, name });
  await expect(button(other, 'Activity: 1 pending')).toBeVisible();
  await expect.poll(() => ACTIONS.stake.happened({ page, sandbox, name })).toBe(1);
  await page.close();
  await expect(toast(other, 'Staked successfully')).toBeVisible();
  await expect(await openActivity(other)).toHaveText([/Stake #\d+Done/]);
  await expectAccessible(other, 'dialog[open]');
});

test('going Back during a breed’s Sign dialog, and then approving, still gives the result', async ({
  page,
  sandbox,
  wallet,
}) => {
  const { name } = await sandbox.createAccount(ACTIONS.breed.account);
  await page.goto('/scanner');
  await page.getByRole('banner').getByRole('link').nth(1).click();
  await wallet.connect('anchor', name);
  wallet.autoApprove(false);
  await ACTIONS.breed.act({ page, sandbox, name });
  await wallet.approve();
  await expect
    .poll(() => count({ page, sandbox, name }, 'select from game.orders where account = $1'))
    .toBe(1);
  await page.waitForFunction(() => JSON.stringify(localStorage).includes('not_sent'));
  await page.goBack();
  await wallet.approve();
  await expect(toast(page, 'Minted MYTHIC!')).toBeVisible();
  expect(page.url()).toContain('/scanner');
});

test('a pass that is paid for is on its way after a reload, and then owned with the index down', async ({
  page,
  sandbox,
  wallet,
}) => {
  const { name } = await sandbox.createAccount({ bananas: 16_000 });
  const buy = () => button(page.locator('#hero'), 'Breed Pass').click();
  await sandbox.setFaults({ minter_out_of_cpu: true });
  await page.goto('/');
  await wallet.connect('anchor', name);
  await buy();
  await expect(page.getByText('You can close this')).toBeVisible();

  await page.reload();
  await expect(page.locator('#breed').getByText('On its way')).toBeVisible();
  await buy();
  await expect(page.getByRole('dialog').getByText('On its way')).toBeVisible();
  await expectAccessible(page, 'dialog[open]');

  await sandbox.setFaults({ minter_out_of_cpu: false, index_down: true });
  await expect(toast(page, 'Pass minted!')).toBeVisible();
  await page.reload();
  await buy();
  await expect(page.getByRole('dialog').getByText('You have one')).toBeVisible();
  expect(await sandbox.balanceOf(name)).toBe(bananas(8000));
});
