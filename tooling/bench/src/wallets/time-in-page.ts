import type { Page } from '@playwright/test';

/**
 * Milliseconds from the statements `act` until the frame in which the expression `shown` first has
 * a new, truthy value has been painted. Both run in the page, so no round trip is timed.
 */
export async function timeUntilPainted(page: Page, act: string, shown: string): Promise<number> {
  return Number(
    await page.evaluate(`new Promise((resolve, reject) => {
      const read = () => ${shown};
      const before = read();
      const observer = new MutationObserver(() => {
        if (!read() || read() === before) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - started)));
      });
      observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
      setTimeout(() => reject(new Error('The page never showed: ' + read)), 60000);
      const started = performance.now();
      ${act};
    })`),
  );
}

export function labelled(label: string): string {
  return `document.querySelector('[aria-label="${label}"]')`;
}

/** The first element of `selector` whose text matches. */
export function withText(selector: string, text: RegExp): string {
  return `[...document.querySelectorAll('${selector}')].find((each) => ${text}.test(each.textContent))`;
}
