import { expect, type Page, type Request } from '@playwright/test';

/** Every page of a collector's. */
export const ROUTES = [
  '/',
  '/stake',
  '/breed',
  '/roulette',
  '/account',
  '/stake-banana-land',
  '/scanner',
] as const;

const QUIET_MS = 500;

/** A section within a screen's height of the screen is marked far until the browser says otherwise. */
function isDrawn(): boolean {
  const awaited = [...document.querySelectorAll<HTMLElement>('[data-placeholder]')].filter(
    (each) =>
      each.dataset.placeholder !== 'far' || each.getBoundingClientRect().top < 2 * innerHeight,
  );
  return document.querySelector('footer') !== null && awaited.length === 0;
}

/**
 * Opens a page, and waits for all that it loads if nobody scrolls. Playwright's `networkidle` will
 * not do: it is reached once, and a slow machine reaches it before the page has been drawn.
 */
export async function loadFirstScreen(page: Page, url: string): Promise<void> {
  const pending = new Set<Request>();
  let busyAt = 0;
  const start = (request: Request): void => void pending.add(request);
  const end = (request: Request): void => {
    pending.delete(request);
    busyAt = Date.now();
  };
  page.on('request', start).on('requestfinished', end).on('requestfailed', end);

  await page.goto(url);
  await page.waitForFunction(isDrawn);
  busyAt = Date.now();
  const stillLoading = (): string[] | 'just now' =>
    Date.now() - busyAt < QUIET_MS ? 'just now' : [...pending].map((request) => request.url());
  await expect.poll(stillLoading, { intervals: [100], timeout: 30_000 }).toEqual([]);
  page.off('request', start).off('requestfinished', end).off('requestfailed', end);
}

/** A page that fails is quick and light, and must not pass for one that loaded. */
export async function checkLoaded(page: Page): Promise<void> {
  const failures = await page.locator('main [role=alert]').allInnerTexts();
  if (failures.length > 0) throw new Error(`${page.url()} did not load: ${failures.join(' ')}`);
}
