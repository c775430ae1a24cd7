import { checkLoaded } from '@bananas/e2e/first-screen';
import type { BrowserContext } from '@playwright/test';
import { newSlowTab } from './phone';

/** Waits for the fonts, so that their swap counts towards the layout shift. */
const FIRST_SCREEN = `(async () => {
  const times = { usable: await usable };
  await document.fonts.ready;
  await new Promise((resolve) => setTimeout(resolve, 200));
  const [paint] = performance.getEntriesByName('first-contentful-paint');
  return { ...times, paint: paint.startTime, shift };
})()`;

/** Moves on by a screen as soon as nothing on it is still loading. */
const SCROLLED_THROUGH = `(async () => {
  let whole = await usable;
  while (document.querySelector('[data-placeholder]') || scrollY + innerHeight < document.body.offsetHeight - 1) {
    scrollBy({ top: innerHeight, behavior: 'instant' });
    whole = await drawnWhen(() => true);
  }
  return { whole, shift };
})()`;

async function visit<Figures>(
  phone: BrowserContext,
  url: string,
  script: string,
): Promise<Figures> {
  const page = await newSlowTab(phone);
  await page.goto(url, { waitUntil: 'commit' });
  const figures = await page.evaluate<Figures>(script);
  await checkLoaded(page);
  await page.close();
  return figures;
}

/* Milliseconds from the start of the navigation, but for `shift`, a layout shift score. */

export type FirstScreen = Record<'paint' | 'usable' | 'shift', number>;
export type WholePage = Record<'whole' | 'shift', number>;

export function timeFirstScreen(phone: BrowserContext, url: string): Promise<FirstScreen> {
  return visit(phone, url, FIRST_SCREEN);
}

export function timeWholePage(phone: BrowserContext, url: string): Promise<WholePage> {
  return visit(phone, url, SCROLLED_THROUGH);
}
