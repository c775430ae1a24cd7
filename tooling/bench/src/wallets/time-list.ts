import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Page } from '@playwright/test';
import type { BenchSite } from '../with-site';
import type { List } from './lists';
import { callsOf, refreshBytes, timeLoad, visit, withListPage } from './open-list';
import { labelled, timeUntilPainted } from './time-in-page';

type Figures = Record<string, number>;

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
    await sleep(50);
    total += await timeUntilPainted(page, step, contentsOf(labelled(list.label)));
  }
  return total / steps.length - list.debounceMs;
}

async function tryInputs(page: Page, list: List): Promise<Figures> {
  const figures: Figures = { nodes: await page.locator('*').count() };
  for (const [input, steps] of Object.entries(list.inputs)) {
    figures[input] = await meanInputTime(page, list, steps);
  }
  return { ...figures, refreshBytes: await refreshBytes(page) };
}

async function visitAgain(page: Page, url: string, list: List, account: string): Promise<Figures> {
  await page.evaluate('localStorage.clear()');
  await visit(page, url);
  let againMs = 0;
  const calls = await callsOf(page, async () => {
    againMs = (await timeLoad(page, list, account)).firstMs;
  });
  // Breeding asks for the pass by its template, which is no part of the inventory.
  const isInventory = (address: string): boolean =>
    address.includes('/atomicassets/') && !address.includes('template_id=');
  return { againMs, againRequests: calls.filter((call) => isInventory(call.url())).length };
}

/** Connects `account` on a loaded page and lets it load. Unless `onlyLoad`, uses it and comes back. */
export function timeList(
  site: BenchSite,
  list: List,
  account: string,
  onlyLoad: boolean,
): Promise<Figures> {
  return withListPage(site, list, async (page) => {
    const devtools = await page.context().newCDPSession(page);
    const heapBefore = await heapBytes(devtools);
    const times = await timeLoad(page, list, account);
    const load = { ...times, heapKb: ((await heapBytes(devtools)) - heapBefore) / 1000 };
    if (onlyLoad) return load;
    return {
      ...load,
      ...(await tryInputs(page, list)),
      ...(await visitAgain(page, site.sandbox.url + list.path, list, account)),
    };
  });
}
