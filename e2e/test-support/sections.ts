import type { BrowserContext, Page } from '@playwright/test';

/** Makes every section of the home page count as near the screen, so that a test need not scroll. */
export async function loadEverySection(where: BrowserContext | Page) {
  await where.addInitScript(() => {
    window.IntersectionObserver = class extends IntersectionObserver {
      constructor(callback: IntersectionObserverCallback, options?: IntersectionObserverInit) {
        const isForSection = options?.rootMargin === '100% 0px';
        super(callback, isForSection ? { rootMargin: '1000000px 0px' } : options);
      }
    };
  });
}
