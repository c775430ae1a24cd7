import { RARITIES } from '@bananas/domain/nfts/rarity';
import { LAND_SCHEMA, LAND_TEMPLATES, PARENT_SCHEMA } from '@bananas/domain/nfts/templates';
import { stakingPanel } from './test-support/staking-panel';
import { expect, test } from './test-support/wallet';

// The ids that the sandbox's chain hands out next.
const FIRST = LAND_TEMPLATES.mythic + 1;
const byRarity = (first: number) =>
  Object.fromEntries(RARITIES.map((rarity, place) => [rarity, first + place]));
const templates = { pass: FIRST, children: byRarity(FIRST + 1), land: byRarity(FIRST + 7) };

test('the same builds run a collection with other template ids', async ({
  page,
  ownSandbox,
  wallet,
}) => {
  const sandbox = await ownSandbox({ backendEnv: { TEMPLATES: JSON.stringify(templates) } });
  const { world } = sandbox;
  // With no rarity in their data, only their ids can say what they are.
  for (let id = FIRST; id <= templates.land.mythic; id++) {
    const schema = id < templates.land.common ? PARENT_SCHEMA : LAND_SCHEMA;
    expect(world.createTemplate({ schema, data: { name: 'Testnet Banana' } })).toBe(id);
  }
  const { name, assetIds } = await sandbox.createAccount({
    bananas: 10_000,
    assets: [
      { template_id: templates.children.mythic, count: 2 },
      { template_id: templates.land.rare, count: 1 },
    ],
  });
  await page.route('**/config.json', (route) =>
    route.fulfill({ json: { ...sandbox.config, templates } }),
  );
  const press = (label: string) => page.getByRole('button', { name: label }).last().click();

  await page.goto(sandbox.url);
  await wallet.connect('anchor', name);
  await page.locator('#breed').getByRole('button', { name: 'Buy Breed Pass' }).first().click();
  await press('Done');
  await expect(page.locator('#breed').getByText('Detected')).toBeVisible();

  const parents = page.getByRole('list', { name: 'Your parents' });
  for (const id of assetIds.slice(0, 2)) await parents.getByRole('button', { name: id }).click();
  await press('Mint Child (Edge)');
  const order = page.getByRole('dialog', { name: 'Your Breed', exact: true });
  await order.getByRole('button', { name: 'Verify' }).click();
  await expect(page.getByText('Verified', { exact: true })).toBeVisible();
  await page.keyboard.press('Escape');
  await press('Done');
  expect((await sandbox.assetsOf(name)).slice(3).map(world.templateOf)).toEqual([
    templates.pass,
    templates.children.mythic,
  ]);

  const { button, toast } = stakingPanel(page);
  await button('Stake All (4)').click();
  await expect(toast('Staked 4 / 4 NFTs')).toBeVisible();
  await page.goto(`${sandbox.url}/stake-banana-land`);
  await expect(page.getByText(`Template ${templates.land.rare}`)).toBeVisible();
});
