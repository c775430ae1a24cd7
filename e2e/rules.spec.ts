import { bananas as units } from '@bananas/domain/money/amount';
import { CHILD_TEMPLATES, PASS_TEMPLATE } from '@bananas/domain/nfts/templates';
import { DEVELOPER } from '@bananas/sandbox/supabase/project';
import type { Locator, Page } from '@playwright/test';
import { expectAccessible } from './test-support/accessibility';
import { closeImportantMessage, expect, test } from './test-support/wallet';

const press = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name }).first().click();

async function setRules(panel: Page, typed: Record<string, string>) {
  for (const [label, text] of Object.entries(typed)) await panel.getByLabel(label).fill(text);
  await press(panel, 'Preview the change');
  const preview = panel.getByRole('dialog', { name: 'Change the rules?' });
  await expect(preview.getByRole('row', { name: /^Mythic fee/ })).toBeVisible();
  await expectAccessible(panel, 'dialog[open]');
  await press(preview, /^Put version/);
  await expect(preview).toBeHidden();
}

async function expectVerified(page: Page, within: Locator, version?: number) {
  await press(within, 'Verify');
  const verify = page.getByRole('dialog', { name: 'Verify this draw' });
  await expect(verify.getByText('Verified', { exact: true })).toBeVisible();
  if (version) await expect(verify).toContainText(`version ${version}`);
  await page.keyboard.press('Escape');
}

test('no page that is out of date signs for changed rules, and past breeds still verify', async ({
  page,
  context,
  ownSandbox,
  wallet,
}) => {
  const sandbox = await ownSandbox();
  const { url } = sandbox;
  const { name, assetIds } = await sandbox.createAccount({
    bananas: 10_000,
    assets: [
      { template_id: CHILD_TEMPLATES.mythic, count: 2 },
      { template_id: PASS_TEMPLATE, count: 1 },
    ],
  });
  const order = page.getByRole('dialog', { name: 'Your Breed', exact: true });
  const refusal = page.getByText('The fee or the odds have changed');
  async function choose() {
    const parents = page.getByRole('list', { name: 'Your parents' });
    for (const id of assetIds.slice(0, 2)) await press(parents, `#${id}`);
  }

  await page.goto(`${url}/#breed`);
  await closeImportantMessage(page);
  await wallet.connect('anchor', name);
  await choose();
  await press(page, 'Mint Child (Edge)');
  await expectVerified(page, order);
  await press(order, 'Done');

  const panel = await context.newPage();
  await panel.goto(`${url}/dev`);
  await panel.getByLabel('Email').fill(DEVELOPER.email);
  await panel.getByLabel('Password').fill(DEVELOPER.password);
  await press(panel, 'Sign In');
  await setRules(panel, {
    'Breed Pass price': '9000',
    'Mythic fee': '3000',
    'Two mythics share of mythic children': '',
    'Two mythics share of rare children': '100',
  });
  await page.goto(url);
  await closeImportantMessage(page);
  await press(page, 'You have a Breed Pass');
  await expect(page.getByRole('dialog')).toContainText('Another would cost 9,000 BANANAS');
  await page.goto(`${url}/breed`);
  await press(page, 'Your orders');
  await expectVerified(page, page.locator('main'), 1);

  await choose();
  await expect(page.getByText('Fee: 3,000 BANANAS')).toBeVisible();
  await setRules(panel, { 'Mythic fee': '2000' });
  await press(page, 'Mint Child (Edge)');
  await expect(refusal).toBeVisible();
  await expect(page.getByText('Fee: 2,000 BANANAS')).toBeVisible();
  expect(await sandbox.balanceOf(name)).toBe(units(10_000 - 1800));

  await press(page, 'Mint Child (Edge)');
  await expect(order.getByText('Minted RARE!', { exact: true })).toBeVisible();
  await expectVerified(page, order, 3);
  expect(await sandbox.balanceOf(name)).toBe(units(10_000 - 1800 - 2000));
});
