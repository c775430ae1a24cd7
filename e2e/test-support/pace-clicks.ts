import type { BrowserContext, Page } from '@playwright/test';

/**
 * Playwright aims at the next button in no time, and the shell takes a click so soon after one
 * nearby for the second half of a double tap, and drops it. So each move of the pointer makes later
 * clicks a second later by their own stamp. Two presses with no move between are still a double tap.
 */
export async function paceClicks(where: BrowserContext | Page) {
  await where.addInitScript(() => {
    let aimingMs = 0;
    addEventListener('mousemove', () => (aimingMs += 1000), { capture: true });
    addEventListener(
      'click',
      (click) => Object.defineProperty(click, 'timeStamp', { value: click.timeStamp + aimingMs }),
      { capture: true },
    );
  });
}
