import { setTimeout as sleep } from 'node:timers/promises';
import { LOCK_SECONDS } from '@bananas/staking/contract/staking-rules';
import { StakeAnswer } from '@bananas/staking/contract/staking';
import { driveWallet } from '@bananas/e2e/wallet';
import type { Page } from '@playwright/test';
import * as v from 'valibot';
import { interleave } from '../interleave';
import { ratio, type Measure } from '../measure';
import { throttle } from '../throttle';
import type { BenchSite } from '../with-site';
import { createWallet, LATENCY_MS, type LargeWallet } from './large-wallet';
import { timeUntilPainted, withText } from './time-in-page';

const SIZE = 1500;
/** Single calls go one after another, so a sample scales. All 1,500 would take a quarter of an hour. */
const SAMPLE = 30;

type Times = Record<'stake' | 'claim', number>;

async function pressAll(page: Page, verb: string): Promise<number> {
  await page
    .getByRole('button', { name: `${verb} All (1,500)`, exact: true, disabled: false })
    .waitFor();
  const press = `${withText('button', new RegExp(`^${verb} All \\(`))}.click()`;
  const toast = withText('[data-sonner-toast]', new RegExp(`^${verb}.*1,500 / 1,500`));
  return timeUntilPainted(page, press, toast);
}

async function timeButtons(page: Page, passLock: () => void): Promise<Times> {
  await page.reload();
  const stake = await pressAll(page, 'Stake');
  passLock();
  await page.reload();
  const claim = await pressAll(page, 'Claim');
  await pressAll(page, 'Unstake');
  return { stake, claim };
}

/** Bare calls with no page to draw, which is as fast as one call for each NFT can be. */
async function timeSingleCalls(wallet: LargeWallet, passLock: () => void): Promise<Times> {
  async function timeEach(payloads: object[]): Promise<[number, unknown[]]> {
    const answers = [];
    const started = performance.now();
    for (const payload of payloads) {
      await sleep(LATENCY_MS);
      answers.push(await wallet.call('staking', payload));
    }
    return [((performance.now() - started) * SIZE) / SAMPLE, answers];
  }

  const [stake, answers] = await timeEach(
    wallet.nftIds.map((nft_id) => ({ action: 'stake', owner: wallet.name, nft_id })),
  );
  const stake_ids = answers
    .flatMap((answer) => v.parse(StakeAnswer, answer).results)
    .flatMap((result) => (result.ok ? [result.stake.id] : []));
  passLock();
  const [claim] = await timeEach(stake_ids.map((stake_id) => ({ action: 'claim', stake_id })));
  await wallet.call('staking', { action: 'unstake', stake_ids });
  return { stake, claim };
}

export async function measureBatches(
  { browser, sandbox }: BenchSite,
  rounds: number,
): Promise<Measure[]> {
  const batcher = await createWallet(sandbox, 'batcher', SIZE);
  const clicker = await createWallet(sandbox, 'clicker', SAMPLE);
  const passLock = (): void => sandbox.world.clock.advance(LOCK_SECONDS);

  const page = await browser.newPage();
  const wallet = driveWallet(page);
  await page.goto(`${sandbox.url}/stake`);
  await wallet.connect('anchor', batcher.name);
  await page.getByRole('button', { name: 'Show history' }).click();
  await page
    .getByText('No claims or withdrawals yet')
    .waitFor()
    .finally(() => wallet.stop());
  await throttle(page, { latencyMs: LATENCY_MS });

  const medianOf = await interleave(
    ['batches', 'singles'],
    (side) =>
      side === 'batches' ? timeButtons(page, passLock) : timeSingleCalls(clicker, passLock),
    rounds,
  );
  await page.close();
  return (['stake', 'claim'] as const).map((action) => ({
    name: `${action === 'stake' ? 'Stake' : 'Claim'} All of 1,500, against one call per NFT`,
    target: 1 / 20,
    ...ratio(medianOf('batches', action), medianOf('singles', action), 'ms'),
  }));
}
