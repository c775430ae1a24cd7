import type { Page, Route } from '@playwright/test';
import { expectAccessible } from './test-support/accessibility';
import { expect, test } from './test-support/fixtures';
import {
  changeRow,
  containerScript,
  releaseScript,
  scriptReply,
} from './test-support/stand-in-remote';
import { closeImportantMessage } from './test-support/wallet';

const ENTRY = /\/remotes\/roulette\//;
const CORS = { 'access-control-allow-origin': '*' };

// Or the shared sandbox's dev panel would go on saying that a release is failing.
test.afterAll(async ({ workerSandbox }) => {
  await workerSandbox.db.query('delete from game.release_counts');
});

async function answerEntry(page: Page, answer: (route: Route) => Promise<void> | void) {
  await page.route(ENTRY, answer);
  return () => page.unroute(ENTRY);
}

/** Each breaks the roulette remote, and resolves to what repairs it. */
const FAULTS: Record<string, [RegExp, (page: Page) => Promise<() => Promise<void>>]> = {
  'is down': [/could not be reached/, (page) => answerEntry(page, (route) => route.abort())],
  'is missing': [
    /missing from its server/,
    (page) => answerEntry(page, (route) => route.fulfill({ status: 404, headers: CORS })),
  ],
  'answers HTML': [
    /a web page instead of code/,
    (page) =>
      answerEntry(page, (route) =>
        route.fulfill({ body: '<html></html>', contentType: 'text/html', headers: CORS }),
      ),
  ],
  'fails its integrity hash': [
    /failed the integrity check/,
    (page) => answerEntry(page, (route) => route.fulfill(scriptReply('throw Error("It ran")'))),
  ],
  'has a query in its address and fails its hash': [
    /failed the integrity check/,
    async (page) => {
      await page.route('**/altered.js*', (route) =>
        route.fulfill(scriptReply('throw Error("It ran")')),
      );
      return changeRow(page, 'roulette', { entry: '/altered.js?v=2' });
    },
  ],
  'is a build of format 1': [
    /built for an earlier version of this site, and must be published again/,
    (page) => changeRow(page, 'roulette', { federation: undefined }),
  ],
  'needs another host': [
    /needs host \^2\.0\.0/,
    async (page) => {
      await releaseScript(page, 'roulette', 'throw Error("It ran")');
      return changeRow(page, 'roulette', { host: '^2.0.0' });
    },
  ],
  'throws as it starts': [
    /did not start/,
    (page) => releaseScript(page, 'roulette', 'throw Error("Rotten banana")'),
  ],
  'throws as it renders': [
    /It crashed: Rotten banana/,
    (page) =>
      releaseScript(
        page,
        'roulette',
        containerScript('roulette', '() => { throw Error("Rotten banana") }'),
      ),
  ],
};

async function expectRecovery(page: Page, message: RegExp, repair: () => Promise<void>) {
  const place = page.locator('#russian-roulette');
  await expect(place.getByRole('alert')).toContainText(message);
  await expect(page.locator('#roadmap').getByText('NFT Breeding').first()).toBeVisible();
  await closeImportantMessage(page);

  const loadedAt = await page.evaluate(() => performance.timeOrigin);
  await repair();
  await place.getByRole('button', { name: 'Retry' }).click();
  await expect(place.getByRole('button', { name: 'Burn Random NFT' })).toBeVisible();
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(loadedAt);
}

for (const [fault, [message, strike]] of Object.entries(FAULTS)) {
  test(`a remote that ${fault} fails alone, and Retry recovers it`, async ({
    page,
    expectedErrors,
  }) => {
    expectedErrors.push(/Rotten banana/);
    const repair = await strike(page);
    await page.goto('/');
    await expectRecovery(page, message, repair);
  });
}

test('a remote that hangs keeps its space, times out, and Retry recovers it', async ({ page }) => {
  let isHanging = true;
  await page.route(ENTRY, (route) => (isHanging ? undefined : route.continue()));
  await page.clock.install();
  await page.goto('/', { waitUntil: 'commit' });
  const placeholder = page.locator('[data-placeholder]');
  await expect(placeholder).toHaveText([/Loading Russian Roulette/]);
  expect((await placeholder.boundingBox())?.height).toBeGreaterThan(400);

  await page.clock.fastForward(15_000);
  await expectRecovery(
    page,
    /did not answer within 15 seconds/,
    async () => void (isHanging = false),
  );
});

test('the staking panel outlives a breeding outage', async ({ page }) => {
  await page.route(/\/remotes\/breeding\//, (route) => route.abort());
  await page.goto('/');
  await closeImportantMessage(page);
  await expect(page.locator('#breed').getByRole('alert')).toContainText('is unavailable');
  await expect(page.getByRole('heading', { name: 'Stake Parents & Banana Land' })).toBeVisible();
  await expectAccessible(page, '#breed');
});

test('a remote cannot have an action signed that it did not declare', async ({ page }) => {
  const asksToTransferNfts = `() => {
    const sign = host.useSigner();
    const action = { account: 'atomicassets', name: 'transfer', authorization: [], data: {} };
    const onClick = () => sign(action).catch((error) => host.toast.error(error.message));
    return react.createElement('button', { onClick }, 'Ask');
  }`;
  await releaseScript(page, 'scanner', containerScript('scanner', asksToTransferNfts));
  await page.goto('/scanner');
  await page.getByRole('button', { name: 'Ask' }).click();
  await expect(
    page.getByText('asked to sign nft::transfer, which it has not declared'),
  ).toBeVisible();
});
