import { CHILD_TEMPLATES, LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import { signIn } from '@bananas/sandbox/demo/sign-in';
import type { Sandbox } from '@bananas/sandbox/start-sandbox';
import type { Page } from '@playwright/test';
import type { CallCounter } from './count-calls';
import { driveWallet } from './wallet';

export const MOST_CALLS_A_MINUTE = 3;
/** The slowest polls come round twice in this time. */
const RESTING_MINUTES = 12;

export async function claimAll(page: Page): Promise<void> {
  await page
    .getByRole('button', { name: /^Claim All/ })
    .first()
    .click();
  await page
    .getByText(/^Claimed/)
    .first()
    .waitFor();
}

/** Connects and verifies a wallet with stakes, NFTs to stake and no pass, for which most is asked. */
export async function signInCollector(
  page: Page,
  { url, world }: Pick<Sandbox, 'url' | 'world'>,
): Promise<void> {
  const name = 'restingtab';
  const { private_key, asset_ids } = world.createAccount({
    name,
    assets: [
      { template_id: LAND_TEMPLATES.epic, count: 8 },
      { template_id: CHILD_TEMPLATES.rare, count: 8 },
    ],
  });
  const { call } = await signIn({ url, account: name, keys: [private_key] });
  await call('staking', { action: 'stake', owner: name, nft_ids: asset_ids.slice(0, 12) });
  world.clock.advance(86_400);

  const wallet = driveWallet(page);
  try {
    await page.goto(url);
    await wallet.connect('anchor', name);
    await claimAll(page);
  } finally {
    await wallet.stop();
  }
  world.clock.advance(86_400);
}

export interface TabCalls {
  aMinute: number;
  /** By name, in all the minutes at rest. */
  resting: string[];
  hidden: string[];
  /** Before any time has passed. */
  shownAgain: string[];
}

export async function measureTab(page: Page, counter: CallCounter, url: string): Promise<TabCalls> {
  await page.goto(url, { waitUntil: 'networkidle' });
  await counter.pass(0.5);
  await counter.take();
  await counter.pass(RESTING_MINUTES);
  const resting = await counter.take();
  await counter.setHidden(true);
  await counter.pass(RESTING_MINUTES / 2);
  const hidden = await counter.take();
  await Promise.all([page.waitForRequest(/functions\/v1\/activity/), counter.setHidden(false)]);
  return {
    aMinute: resting.length / RESTING_MINUTES,
    resting,
    hidden,
    shownAgain: await counter.take(),
  };
}
