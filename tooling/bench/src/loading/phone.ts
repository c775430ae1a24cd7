import { PHONE } from '@bananas/e2e/first-screen-bytes';
import type { Browser, BrowserContext, BrowserContextOptions, Page } from '@playwright/test';
import { throttle } from '../throttle';

const SLOW_LINE = { latencyMs: 150, bitsPerSecond: 1_600_000 };

/** Runs `visit` in a phone's browser whose cache is empty. */
export async function withPhone<Result>(
  browser: Browser,
  storageState: BrowserContextOptions['storageState'],
  visit: (phone: BrowserContext) => Promise<Result>,
): Promise<Result> {
  const phone = await browser.newContext({ ...PHONE, storageState });
  try {
    return await visit(phone);
  } finally {
    await phone.close();
  }
}

/**
 * Runs in the page from its first byte. The footer is not pre-rendered, so it shows that React has
 * taken over and the page responds. A time is taken after the frame that made it true is painted.
 * A collector has come for their own figures and NFTs, so their page must not be waiting for those.
 */
const WATCH_PAGE = `{
  const waiting = localStorage.walletAccount ? ', [class*=-skeleton-], output[class*=-loading-]' : '';
  const placeholders = () => [...document.querySelectorAll('[data-placeholder]' + waiting)];
  const isOnScreen = (element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top < innerHeight && bottom > 0;
  };
  const isDrawn = () => document.querySelector('footer') && !placeholders().some(isOnScreen);
  window.drawnWhen = (isTrue) => new Promise((resolve) => {
    const check = () => isTrue() && isDrawn()
      ? setTimeout(() => resolve(performance.now()))
      : requestAnimationFrame(check);
    requestAnimationFrame(check);
  });
  window.usable = drawnWhen(() => true);

  window.shift = 0;
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value)))
    .observe({ type: 'layout-shift', buffered: true });
}`;

/** Opens an empty tab on a slow line. Each page in it has `usable`, `drawnWhen` and `shift`. */
export async function newSlowTab(phone: BrowserContext): Promise<Page> {
  const page = await phone.newPage();
  await throttle(page, SLOW_LINE);
  await page.addInitScript(WATCH_PAGE);
  return page;
}
