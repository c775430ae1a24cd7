import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const PHONE = { width: 360, height: 740 };

/**
 * Checks the page as it stands: no WCAG 2.2 AA violation, and on a phone no sideways scroll of
 * the page or of an open dialog. `within` is a selector that narrows axe, which is slow.
 */
export async function expectAccessible(page: Page, within?: string) {
  // Halfway through a transition, colours are not those that anyone reads.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const axe = new AxeBuilder({ page })
    .options({ resultTypes: ['violations'] })
    .withTags(WCAG_22_AA)
    .setLegacyMode();
  const { violations } = await (within ? axe.include(within) : axe).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
  expect(found).toEqual([]);

  const viewport = page.viewportSize();
  await page.setViewportSize(PHONE);
  await expect.poll(() => page.evaluate(sidewaysScroll), 'pixels of sideways scroll').toBe(0);
  if (viewport) await page.setViewportSize(viewport);
}

function sidewaysScroll() {
  const boxes = [...document.querySelectorAll('html, dialog[open]')];
  return Math.max(0, ...boxes.map((box) => box.scrollWidth - box.clientWidth));
}
