import { bananas, parseDecimal } from '@bananas/domain/money/amount';
import { CHILD_TEMPLATES, PASS_TEMPLATE } from '@bananas/domain/nfts/templates';
import type { Locator, Page } from '@playwright/test';
import { expectAccessible } from './test-support/accessibility';
import type { TestSandbox } from './test-support/sandbox-controls';
import { paceClicks } from './test-support/pace-clicks';
import { loadEverySection } from './test-support/sections';
import { closeImportantMessage, driveWallet, expect, test } from './test-support/wallet';

test.use({ contextOptions: { reducedMotion: 'no-preference' } });

const DIALOG = 'dialog[open]';
const TWO_MYTHICS = { template_id: CHILD_TEMPLATES.mythic, count: 2 };
const BREEDER = { bananas: 10_000, assets: [TWO_MYTHICS] };
const AFTER_PASS_AND_FEE = bananas(10_000 - 8000 - 1800);

const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name }).first();
const dialog = (page: Page, name: string) => page.getByRole('dialog', { name, exact: true });

async function chooseAndMint(page: Page, parents: string[]) {
  const grid = page.getByRole('list', { name: 'Your parents' });
  for (const id of parents) await button(grid, `#${id}`).click();
  await button(page, 'Mint Child (Edge)').click();
}

async function stakeChild(page: Page, child: string) {
  const cards = page
    .locator('#staking')
    .getByRole('listitem')
    .filter({ hasText: `#${child}` });
  await button(cards, /^Stake/).click();
  await expect(page.getByText('Staked successfully')).toBeVisible();
}

/** `spared` are the pass and the staked child: only the two parents can come up. */
async function playBothRoulettes(
  page: Page,
  sandbox: TestSandbox,
  account: string,
  spared: string[],
) {
  const before = await sandbox.assetsOf(account);
  await button(page, 'Burn Random NFT').click();
  const nft = dialog(page, 'NFT Roulette');
  const drawn = /#(\d+)/.exec(await nft.getByText('The wheel landed on').innerText())?.[1];
  expect(spared).not.toContain(drawn);
  await expectAccessible(page, DIALOG);
  await button(nft, 'Burn it').click();
  await expect(page.getByText('NFT Burned!')).toBeVisible();
  await button(nft, 'Done').click();
  // What is typed behind an open dialog goes nowhere.
  await expect(nft).toBeHidden();
  expect(await sandbox.assetsOf(account)).toEqual(before.filter((id) => id !== drawn));
  await expect(page.locator('#breed').getByText(`#${drawn}`)).toHaveCount(0);

  const most = page.getByLabel('Most BANANAS to risk');
  await most.fill('50');
  await expect(most).toHaveValue('50');
  await button(page, 'Burn Random Tokens').click();
  const tokens = dialog(page, 'Token Roulette');
  const shown = /on ([\d.]+) BANANAS/.exec(
    await tokens.getByText('The wheel landed on').innerText(),
  );
  const amount = parseDecimal(shown?.[1] ?? '') ?? 0n;
  expect(amount).toBeLessThanOrEqual(bananas(50));
  await button(tokens, 'Burn it').click();
  await expect(page.getByText('Tokens Burned!')).toBeVisible();
  expect(await sandbox.balanceOf(account)).toBe(AFTER_PASS_AND_FEE - amount);
  await expectAccessible(page, DIALOG);
}

test('through Anchor, with the index lagging: a pass, a breed, its proof, a stake, both roulettes', async ({
  page,
  sandbox,
  wallet,
}) => {
  const { name, assetIds } = await sandbox.createAccount(BREEDER);
  await sandbox.setFaults({ index_lag: true });
  await page.goto('/');
  await closeImportantMessage(page);

  await button(page.locator('#hero'), 'Buy Breed Pass (8000 BANANAS)').click();
  const offer = dialog(page, 'Buy Breed Pass');
  await expectAccessible(page, DIALOG);
  await wallet.connect('anchor', name, offer);
  await button(offer, 'Buy Breed Pass').click();
  await expect(page.getByText(/^Pass minted! tx: [0-9a-f]{64}$/)).toBeVisible();
  await expectAccessible(page, DIALOG);
  await button(dialog(page, 'Your Breed Pass'), 'Done').click();
  await expect(page.locator('#breed').getByText('Detected')).toBeVisible();

  await chooseAndMint(page, assetIds);
  const order = dialog(page, 'Your Breed');
  await expect(order.getByText('Minted MYTHIC!', { exact: true })).toBeVisible();
  await expectAccessible(page, DIALOG);
  expect(await sandbox.balanceOf(name)).toBe(AFTER_PASS_AND_FEE);
  const [, , pass = '', child = ''] = await sandbox.assetsOf(name);

  const verify = dialog(page, 'Verify this draw');
  await button(order, 'Verify').click();
  await expect(verify.getByText('Verified', { exact: true })).toBeVisible();
  await expectAccessible(page, DIALOG);
  await page.keyboard.press('Escape');

  await test.step('another commitment than the saved one fails visibly', async () => {
    await page.evaluate(() => {
      const key = Object.keys(localStorage).find((each) => each.startsWith('breedOrder:')) ?? '';
      localStorage[key] = JSON.stringify({
        ...JSON.parse(localStorage[key]),
        commitment: 'ab'.repeat(32),
      });
    });
    await button(order, 'Verify').click();
    await expect(verify.getByRole('alert')).toContainText('Verification failed');
    await expectAccessible(page, DIALOG);
    await page.keyboard.press('Escape');
  });

  await button(order, 'Done').click();
  await expect(button(page.getByRole('list', { name: 'Your parents' }), `#${child}`)).toBeVisible();
  await expectAccessible(page, '#breed');
  await sandbox.setFaults({ index_lag: false });
  await stakeChild(page, child);
  await playBothRoulettes(page, sandbox, name, [pass, child]);
});

test('through the Cloud Wallet, closing the page right after paying and going on from another device', async ({
  page,
  browser,
  sandbox,
  wallet,
}) => {
  const { name, assetIds } = await sandbox.createAccount({ ...BREEDER, cloudWallet: true });
  await page.goto('/');
  await wallet.connect('wcw', name);
  await button(page.locator('#breed'), 'Buy Breed Pass').click();
  await button(dialog(page, 'Your Breed Pass'), 'Done').click();

  await chooseAndMint(page, assetIds);
  await expect.poll(() => sandbox.balanceOf(name), { intervals: [50] }).toBe(AFTER_PASS_AND_FEE);
  await page.close();
  await expect.poll(() => sandbox.assetsOf(name)).toHaveLength(4);
  const [, , pass = '', child = ''] = await sandbox.assetsOf(name);

  const later = await browser.newPage({ reducedMotion: 'reduce' });
  await loadEverySection(later);
  await paceClicks(later);
  const laterWallet = driveWallet(later);
  try {
    await later.goto(`${sandbox.url}/#breed`);
    await laterWallet.connect('wcw', name);
    await button(later, 'Show my orders').click();
    const orders = later.getByRole('list', { name: 'Your orders' }).getByRole('listitem');
    await expect(orders).toHaveText([
      new RegExp(`Mythic × Mythic.*Mint tx.*#${child}`),
      /Breed Pass.*Minted/,
    ]);
    await button(orders, 'Verify').click();
    await expect(later.getByText('Partly verified')).toBeVisible();
    await expectAccessible(later, DIALOG);
    await later.keyboard.press('Escape');

    await stakeChild(later, child);
    await playBothRoulettes(later, sandbox, name, [pass, child]);
  } finally {
    await laterWallet.stop();
    await later.close();
  }
});

test('a refused payment leaves the order open, and a paid one waits with its steps shown', async ({
  page,
  sandbox,
  wallet,
}) => {
  const assets = [TWO_MYTHICS, { template_id: PASS_TEMPLATE, count: 1 }];
  const { name } = await sandbox.createAccount({ bananas: 1800, assets });
  await page.goto('/');
  await wallet.connect('anchor', name);

  await button(page.getByRole('list', { name: 'Your parents' }), /#\d+/).focus();
  for (const key of ['Space', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await sandbox.setFaults({ player_out_of_ram: true });
  await button(page, 'Mint Child (Edge)').press('Enter');
  const order = dialog(page, 'Your Breed');
  await expect(order.getByRole('alert')).toContainText('out of RAM');
  await expectAccessible(page, DIALOG);
  expect(await sandbox.balanceOf(name)).toBe(bananas(1800));

  await sandbox.setFaults({ player_out_of_ram: false, minter_out_of_cpu: true });
  await button(order, 'Sign again').click();
  await expect(order.locator('[aria-current="step"]')).toHaveText('Mint');
  await expectAccessible(page, DIALOG);
  await page.keyboard.press('Escape');
  const orders = page.getByRole('list', { name: 'Your orders' });
  await expect(orders).toContainText('Pending');
  await expectAccessible(page, '#breed');

  await sandbox.setFaults({ minter_out_of_cpu: false });
  await expect(page.getByText(/^Minted MYTHIC! tx: /)).toBeVisible();
  expect(await sandbox.balanceOf(name)).toBe(0n);
  expect(await sandbox.assetsOf(name)).toHaveLength(4);

  await button(page, 'Burn Random Tokens').click();
  await expect(page.getByText('No tokens found')).toBeVisible();
  await expectAccessible(page, '#russian-roulette');
});

test('a breed that mints nothing says so, and its draw verifies too', async ({
  page,
  sandbox,
  wallet,
}) => {
  const assets = [
    { template_id: CHILD_TEMPLATES.common, count: 2 },
    { template_id: PASS_TEMPLATE, count: 1 },
  ];
  const { name, assetIds } = await sandbox.createAccount({ bananas: 10_000, assets });
  await page.goto('/');
  await wallet.connect('anchor', name);

  // Two commons mint nothing 65 times in 100.
  const order = dialog(page, 'Your Breed');
  let children = 0;
  for (; ; children++) {
    await chooseAndMint(page, children === 0 ? assetIds.slice(0, 2) : []);
    await expect(button(order, 'Done')).toBeVisible();
    if ((await order.innerText()).includes('No mint this time. Try again!')) break;
    await button(order, 'Done').click();
  }
  await expectAccessible(page, DIALOG);
  expect(await sandbox.assetsOf(name)).toHaveLength(3 + children);
  expect(await sandbox.balanceOf(name)).toBe(bananas(10_000 - 250 * (children + 1)));
  await button(order, 'Verify').click();
  await expect(page.getByText('Verified', { exact: true })).toBeVisible();
});
