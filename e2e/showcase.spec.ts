import { bananas, NULL_ACCOUNT } from '@bananas/domain/money/amount';
import {
  CHILD_TEMPLATES,
  GALLERY_HIDDEN_TEMPLATE,
  PARENT_SCHEMA,
} from '@bananas/domain/nfts/templates';
import { CATALOGUE } from '@bananas/sandbox/art/catalogue';
import { closeImportantMessage, expect, test } from './test-support/wallet';

test('the gallery shows the twelve newest mints, without burned or hidden ones', async ({
  page,
  sandbox,
}) => {
  const { name, assetIds } = await sandbox.createAccount({
    assets: [
      { template_id: CHILD_TEMPLATES.epic, count: 13 },
      { template_id: GALLERY_HIDDEN_TEMPLATE, count: 1 },
    ],
  });
  sandbox.world.burnAsset(name, assetIds[12]);
  await page.goto('/#gallery');
  await closeImportantMessage(page);

  const mints = page.getByRole('list', { name: 'Recent mints' }).getByRole('link');
  await expect(mints).toContainText(assetIds.slice(0, 12).toReversed());
  const [explorer] = await Promise.all([
    page.context().waitForEvent('page'),
    mints.first().click(),
  ]);
  await expect(explorer.getByRole('main')).toContainText(`Asset #${assetIds[11]}`);
  await expect(explorer.getByRole('main')).toContainText(name);
});

test('a picture comes from the next gateway when one is dead, or is a placeholder', async ({
  page,
  sandbox,
}) => {
  const { name: owner } = await sandbox.createAccount();
  const { cid } = CATALOGUE[0];
  const mint = (name: string, img: string) =>
    sandbox.world.mint({ owner, schema: PARENT_SCHEMA, data: { name, img } });
  mint('Pinned', `ipfs://${cid}`);
  mint('Lost', `Qm${'a'.repeat(44)}`);
  mint('<img src=x>', 'javascript:alert(1)');
  await page.route('**/config.json', (route) =>
    route.fulfill({ json: { ...sandbox.config, ipfsGateways: [sandbox.remotesUrl, sandbox.url] } }),
  );
  await page.route(`${sandbox.remotesUrl}/ipfs/**`, (route) => route.abort());
  await page.goto('/#gallery');

  const card = (name: string) => page.locator('#gallery li').filter({ hasText: name });
  await expect(card('Pinned').locator('img')).toHaveAttribute('src', `${sandbox.url}/ipfs/${cid}`);
  await expect(card('Pinned').locator('img')).toHaveJSProperty('naturalWidth', 400);
  await expect(card('Lost').getByTitle('No picture')).toBeVisible();
  await expect(card('<img src=x>').getByTitle('No picture')).toBeVisible();
});

test("tokenomics shows the backend's figures", async ({ page, ownSandbox }) => {
  const { url, world, createAccount } = await ownSandbox();
  const { name } = await createAccount({ bananas: 2_000 });
  world.transferTokens(name, NULL_ACCOUNT, bananas(1_234));
  await page.goto(`${url}/#tokenomics`);

  const figures = page.locator('#tokenomics [aria-busy] dl');
  await expect(figures).toContainText(['Staked0', 'Paid0', 'Burned1,234', 'Pool left80,000,000']);
});
