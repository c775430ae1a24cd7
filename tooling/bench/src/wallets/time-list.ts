import { setTimeout as sleep } from 'node:timers/promises';
import { closeImportantMessage } from '@bananas/e2e/wallet';
import type { CDPSession, Page, Request } from '@playwright/test';
import { throttle } from '../throttle';
import type { BenchSite } from '../with-site';
import { LATENCY_MS } from './large-wallet';
import type { List } from './lists';
import { labelled, timeUntilPainted, withText } from './time-in-page';

const PHONE = { width: 360, height: 740 };
/** Its count loses the `+` once both the inventory and the stakes are whole. */
const ALL_LOADED = `Boolean(${withText('button', /^Stake All \([\d,]+\)$/)})`;

/** As a login in another tab does, so that no wallet's own time is counted. */
function connect(account: string): string {
  return `Object.assign(localStorage, { walletProvider: 'anchor', walletAccount: '${account}' });
    dispatchEvent(new StorageEvent('storage', { key: 'walletAccount' }))`;
}

/** The length, the first NFT and the chosen ones. */
function contentsOf(list: string): string {
  return `[...(${list}?.querySelectorAll('li:first-child, [aria-pressed=true]') ?? [])]
    .map((item) => item.ariaSetSize + /#\\d+/.exec(item.textContent)).join()`;
}

async function heapBytes(devtools: CDPSession): Promise<number> {
  await devtools.send('HeapProfiler.collectGarbage');
  return (await devtools.send('Runtime.getHeapUsage')).usedSize;
}

async function meanInputTime(page: Page, list: List, steps: readonly string[]): Promise<number> {
  let total = 0;
  for (const step of steps) {
    await sleep(100);
    total += await timeUntilPainted(page, step, contentsOf(labelled(list.label)));
  }
  return total / steps.length - list.debounceMs;
}

/** Coming back to the tab a minute later runs the same refresh as the timers, without the wait. */
async function refreshBytes(page: Page): Promise<number> {
  const requests: Request[] = [];
  page.on('request', (request) => {
    if (/[?&]owner=|\/functions\/v1\/staking$/.test(request.url())) requests.push(request);
  });
  await Promise.all([
    page.waitForResponse(/sort=transferred/),
    page.evaluate(`Date.now = ((now) => () => now() + 61000)(Date.now);
      dispatchEvent(new Event('visibilitychange'))`),
  ]);
  await sleep(500);
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  return sizes.reduce((sum, size) => sum + size.responseHeadersSize + size.responseBodySize, 0);
}

/** One visit: connects `account` on a loaded page, lets it load, then uses the list. */
export async function timeList(
  { browser, sandbox }: BenchSite,
  list: List,
  account: string,
): Promise<Record<string, number>> {
  const page = await browser.newPage({ viewport: PHONE });
  try {
    await page.goto(sandbox.url + list.path, { waitUntil: 'networkidle' });
    if (list.path === '/') await closeImportantMessage(page);
    await page.locator(list.section).scrollIntoViewIfNeeded();
    await throttle(page, { latencyMs: LATENCY_MS });
    const devtools = await page.context().newCDPSession(page);
    const heapBefore = await heapBytes(devtools);

    const element = labelled(list.label);
    const firstCard = `${element}?.firstChild && (${element}.scrollIntoView(), true)`;
    const [loadMs, firstMs] = await Promise.all([
      timeUntilPainted(page, '', ALL_LOADED),
      timeUntilPainted(page, connect(account), firstCard),
    ]);
    const figures: Record<string, number> = {
      firstMs,
      loadMs,
      heapKb: ((await heapBytes(devtools)) - heapBefore) / 1000,
      nodes: await page.locator('*').count(),
    };
    for (const [input, steps] of Object.entries(list.inputs)) {
      figures[input] = await meanInputTime(page, list, steps);
    }
    return { ...figures, refreshBytes: await refreshBytes(page) };
  } finally {
    await page.close();
  }
}
