import { setTimeout as sleep } from 'node:timers/promises';
import type { Page, Request } from '@playwright/test';
import { throttle } from '../throttle';
import type { BenchSite } from '../with-site';
import { LATENCY_MS } from './large-wallet';
import type { List } from './lists';
import { labelled, timeUntilPainted } from './time-in-page';

const PHONE = { width: 360, height: 740 };
const QUIET_MS = 150;

/** Loads the page with nobody connected. What the browser has kept of a wallet stays. */
export async function visit(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page
    .getByText(/^Connect your wallet to/)
    .first()
    .waitFor();
  await page.evaluate('new Promise((resolve) => requestIdleCallback(resolve))');
}

/** Runs `work` in a new browser profile, on the list's page. */
export async function withListPage<Result>(
  { browser, sandbox }: BenchSite,
  list: List,
  work: (page: Page) => Promise<Result>,
): Promise<Result> {
  const page = await browser.newPage({ viewport: PHONE });
  try {
    await visit(page, sandbox.url + list.path);
    await throttle(page, { latencyMs: LATENCY_MS });
    return await work(page);
  } finally {
    await page.close();
  }
}

/** Connects as a login in another tab does, so that no wallet's own time is counted. */
export function timeFirstCards(page: Page, list: List, account: string): Promise<number> {
  const connect = `Object.assign(localStorage, { walletProvider: 'anchor', walletAccount: '${account}' });
    dispatchEvent(new StorageEvent('storage', { key: 'walletAccount' }))`;
  const element = labelled(list.label);
  return timeUntilPainted(
    page,
    connect,
    `${element}?.firstChild && (${element}.scrollIntoView(), true)`,
  );
}

export async function timeLoad(
  page: Page,
  list: List,
  account: string,
): Promise<{ firstMs: number; loadMs: number }> {
  const [loadMs, firstMs] = await Promise.all([
    timeUntilPainted(page, '', `Boolean(${list.loaded})`),
    timeFirstCards(page, list, account),
  ]);
  return { firstMs, loadMs };
}

/** The calls about a wallet's NFTs and stakes that `act` leads to, once the page has gone quiet. */
export async function callsOf(page: Page, act: () => Promise<unknown>): Promise<Request[]> {
  const calls: Request[] = [];
  const note = (request: Request): void => {
    if (/[?&](owner|sender)=|\/functions\/v1\/staking$/.test(request.url())) calls.push(request);
  };
  const ended = new Set<Request>();
  const end = (request: Request): void => void ended.add(request);
  page.on('request', note).on('requestfinished', end).on('requestfailed', end);
  await act();
  // One call may lead to another, so the page is quiet only once a whole pause has passed with none.
  for (let seen = -1; seen < calls.length; await sleep(QUIET_MS)) {
    if (calls.every((call) => ended.has(call))) seen = calls.length;
  }
  page.off('request', note).off('requestfinished', end).off('requestfailed', end);
  return calls;
}

/** Coming back to the tab a minute later runs the same refresh as the timers, without the wait. */
export async function refreshBytes(page: Page): Promise<number> {
  const calls = await callsOf(page, () =>
    Promise.all([
      page.waitForResponse(/sort=transferred/),
      page.evaluate(`Date.now = ((now) => () => now() + 61000)(Date.now);
        dispatchEvent(new Event('visibilitychange'))`),
    ]),
  );
  // One that the page cancelled for a later one has no sizes.
  const sizes = await Promise.all(
    calls.filter((call) => !call.failure()).map((call) => call.sizes()),
  );
  return sizes.reduce(
    (sum, size) => sum + size.requestBodySize + size.responseHeadersSize + size.responseBodySize,
    0,
  );
}
