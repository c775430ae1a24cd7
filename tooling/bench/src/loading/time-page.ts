import type { Browser } from '@playwright/test';
import { throttle } from '../throttle';

const PHONE = { width: 360, height: 740 };
const SLOW_LINE = { latencyMs: 150, bitsPerSecond: 1_600_000 };

/** Milliseconds from the start of the navigation, but for `shift`, a layout shift score. */
export type PageTimes = Record<'paint' | 'usable' | 'whole' | 'shift', number>;

/**
 * Runs in the page from its first byte. The footer is not pre-rendered, so it shows that React has
 * taken over and the page responds. A time is taken after the frame that made it true is painted.
 */
const WATCH_PAGE = `{
  const frameWhen = (isTrue) => new Promise((resolve) => {
    const check = () => document.querySelector('footer') && isTrue()
      ? setTimeout(() => resolve(performance.now()))
      : requestAnimationFrame(check);
    requestAnimationFrame(check);
  });
  const placeholders = () => [...document.querySelectorAll('[data-placeholder]')];
  const usable = frameWhen(() =>
    placeholders().every((each) => each.getBoundingClientRect().top >= innerHeight));
  const whole = frameWhen(() => placeholders().length === 0);

  let shift = 0;
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value)))
    .observe({ type: 'layout-shift', buffered: true });

  window.readTimes = async () => {
    const times = { usable: await usable, whole: await whole };
    await document.fonts.ready;
    await new Promise((resolve) => setTimeout(resolve, 300));
    const [paint] = performance.getEntriesByName('first-contentful-paint');
    return { ...times, paint: paint.startTime, shift };
  };
}`;

/** Loads a page on a phone's screen and a slow line, with a cold cache. */
export async function timePage(browser: Browser, url: string): Promise<PageTimes> {
  const page = await browser.newPage({ viewport: PHONE, isMobile: true, hasTouch: true });
  try {
    await throttle(page, SLOW_LINE);
    await page.addInitScript(WATCH_PAGE);
    await page.goto(url, { waitUntil: 'commit' });
    const times = await page.evaluate<PageTimes>('readTimes()');
    const failures = await page.locator('main [role=alert]').allInnerTexts();
    if (failures.length > 0) throw new Error(`${url} did not load: ${failures.join(' ')}`);
    return times;
  } finally {
    await page.close();
  }
}
