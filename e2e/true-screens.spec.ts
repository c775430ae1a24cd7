import { CHILD_TEMPLATES, NFT_CONTRACT } from '@bananas/domain/nfts/templates';
import { action, grant, tokenTransfer } from '@bananas/sandbox/world/game-actions';
import type { Locator, Page } from '@playwright/test';
import { createCollector } from './test-support/collector';
import { closeImportantMessage, expect, test } from './test-support/wallet';

test.use({ viewport: { width: 360, height: 740 } });

const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });
const parents = (page: Page) =>
  page.getByRole('list', { name: 'Your parents' }).getByRole('button');
const chosen = (page: Page) => parents(page).and(page.locator('[aria-pressed=true]'));

test('a sign-in that runs out in an open tab opens no wallet until the collector acts', async ({
  page,
  sandbox,
  wallet,
}) => {
  const { name } = await createCollector(sandbox);
  await page.clock.install();
  await page.goto('/account');
  await wallet.connect('anchor', name);
  await button(page, 'Claim All').click();
  await expect(page.getByRole('list', { name: 'History' })).toBeVisible();
  const signatures = wallet.answered();

  await page.evaluate(
    (key) => (localStorage[key] = localStorage[key].replace(/^\d+/, '1')),
    `walletToken:${name}`,
  );
  for (let polls = 0; polls < 3; polls++) await page.clock.fastForward(61_000);
  await expect(button(page, 'Show history')).toBeVisible();
  await expect(wallet.dialog).toBeHidden();
  expect(wallet.answered()).toBe(signatures);

  await page.clock.setSystemTime(Date.now());
  await button(page, 'Show history').click();
  await expect(page.getByRole('list', { name: 'History' })).toBeVisible();
  expect(wallet.answered()).toBe(signatures + 1);
});

test('the pair, the search and the place outlast "See all", a reload and Back', async ({
  page,
  sandbox,
  wallet,
}) => {
  const { name } = await createCollector(sandbox);
  await page.goto('/');
  await wallet.connect('anchor', name);
  const search = page.getByPlaceholder('Search name or #ID');
  await search.pressSequentially('banana');
  for (const place of [0, 1]) await parents(page).nth(place).click();
  const seeAll = page.getByRole('link', { name: 'See all 28 parents' });
  await seeAll.scrollIntoViewIfNeeded();
  const { y } = await seeAll.boundingBox();
  await seeAll.click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Breed Your Bananas');
  for (const place of [2, 3]) await parents(page).nth(place).click();

  await page.reload();
  await expect(page.getByRole('region', { name: 'Your pair' })).toContainText('Fee: 500');
  await expect(chosen(page)).toContainText(['Rare', 'Rare']);
  await expect(search).toHaveValue('banana');

  await page.goBack();
  await expect.poll(async () => Math.abs((await seeAll.boundingBox()).y - y)).toBeLessThan(40);
  await expect(search).toHaveValue('banana');
  await expect(chosen(page)).toContainText(['Mythic', 'Mythic']);
});

test('a pass on its way is not called missing, and a breed under way is shown and not paid twice by a tap', async ({
  page,
  ownSandbox,
  wallet,
}) => {
  const sandbox = await ownSandbox({ environment: { FINALITY_BLOCKS: '20' } });
  const { name } = await sandbox.createAccount({
    bananas: 9000,
    assets: [{ template_id: CHILD_TEMPLATES.rare, count: 30 }],
  });
  await page.goto(`${sandbox.url}/breed`);
  await wallet.connect('anchor', name);
  await page.getByRole('button', { name: 'Buy Breed Pass' }).click();
  await page
    .getByRole('dialog', { name: 'Your Breed Pass' })
    .getByText('You can close this')
    .waitFor();
  await page.keyboard.press('Escape');
  for (const place of [0, 1]) await parents(page).nth(place).click();
  await page.mouse.wheel(0, 1500);
  const pair = page.getByRole('region', { name: 'Your pair' });
  await button(pair, 'Mint Child (Edge)').click();
  await expect(pair).toContainText('Your Breed Pass is on its way');
  await expect(page.getByText('Breed Pass required')).toHaveCount(0);

  await expect(pair).not.toContainText('on its way', { timeout: 60_000 });
  await button(pair, 'Mint Child (Edge)').click();
  await page.getByText('You can close this').waitFor();
  await page.context().setOffline(true);
  await expect(page.getByRole('timer')).toContainText('You are offline');
  await page.context().setOffline(false);
  await page.keyboard.press('Escape');
  await expect(pair.getByText('A breed is under way')).toBeInViewport();
  const signatures = wallet.answered();
  await button(pair, 'Mint Child (Edge)').click();
  await expect(page.getByRole('dialog', { name: 'Before you pay' })).toContainText('second fee');
  expect(wallet.answered()).toBe(signatures);

  await page.goto(sandbox.url);
  await closeImportantMessage(page);
  await expect(page.getByRole('list', { name: 'Under way' })).toContainText('Breed #');
});

test('a payment that was not taken can be signed again from Your orders', async ({
  page,
  sandbox,
  wallet,
}) => {
  const { name } = await createCollector(sandbox);
  sandbox.world.push(grant(sandbox.world.tokenContract, name, '1800.00000000 BANANAS'));
  await page.goto('/breed');
  await wallet.connect('anchor', name);
  for (const place of [0, 1]) await parents(page).nth(place).click();
  await sandbox.setFaults({ player_out_of_cpu: true, provider_refuses: true });
  await button(page, 'Mint Child (Edge)').click();
  await expect(button(page, 'Sign again')).toBeVisible();
  await sandbox.setFaults({ player_out_of_cpu: false });

  await page.reload();
  await button(page, 'Your orders').click();
  await button(page, 'View').click();
  await button(page, 'Sign again').click();
  await expect(page.getByText('Minted MYTHIC!', { exact: true })).toBeVisible();
});

test('the roulette connects, spins on Enter, and says that an NFT is for sale and backed', async ({
  page,
  ownSandbox,
  wallet,
}) => {
  const sandbox = await ownSandbox();
  const { name, assetIds } = await sandbox.createAccount({
    bananas: 10,
    assets: [{ template_id: CHILD_TEMPLATES.rare, count: 1 }],
  });
  await sandbox.createAccount({ name: 'atomicmarket' });
  const { world } = sandbox;
  const nfts = (actor: string, doing: string, data) => action(actor, NFT_CONTRACT, doing, data);
  const [symbol, quantity] = ['8,BANANAS', '2.00000000 BANANAS'];
  const sale = { sender: name, recipient: 'atomicmarket', memo: 'sale' };
  world.push([
    nfts(NFT_CONTRACT, 'addconftoken', {
      token_contract: world.tokenContract,
      token_symbol: symbol,
    }),
    nfts(name, 'announcedepo', { owner: name, symbol_to_announce: symbol }),
    tokenTransfer(world.tokenContract, { from: name, to: NFT_CONTRACT, quantity, memo: 'deposit' }),
    nfts(name, 'backasset', {
      payer: name,
      asset_owner: name,
      asset_id: assetIds[0],
      token_to_back: quantity,
    }),
    nfts(name, 'createoffer', { ...sale, sender_asset_ids: assetIds, recipient_asset_ids: [] }),
  ]);

  await page.goto(`${sandbox.url}/roulette`);
  await button(page, 'Connect').click();
  await wallet.connect('anchor', name);
  await page.getByLabel('Most BANANAS to risk').press('Enter');
  await button(page, 'Walk away').click();
  await button(page, 'Burn Random NFT').click();
  const draw = page.getByRole('dialog', { name: 'NFT Roulette' });
  await expect(draw).toContainText('It is listed for sale');
  await expect(draw).toContainText(`It is backed by ${quantity}`);

  await button(page, 'Walk away').click();
  world.push([nfts(name, 'canceloffer', { offer_id: 1 })]);
  await button(page, 'Burn Random NFT').click();
  await expect(draw).toContainText('It is backed by');
  await expect(draw).not.toContainText(/listed for sale/);

  await button(page, 'Walk away').click();
  await sandbox.setFaults({ index_down: true });
  await button(page, 'Burn Random NFT').click();
  await expect(draw).toContainText('We could not check whether it is listed for sale.');
});
