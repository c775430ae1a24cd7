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
  // To axe, a button that happens to be scrolled halfway under the header is too small.
  const header = await page.evaluateHandle(() => document.querySelector('header')?.style);
  await header.evaluate((style) => style?.setProperty('position', 'static'));
  const { violations } = await (within ? axe.include(within) : axe).analyze();
  await header.evaluate((style) => style?.removeProperty('position'));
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

/** The page fits a 320 px screen, and a phone whose text is twice the usual size. */
export async function expectNoOverflow(page: Page) {
  const viewport = page.viewportSize();
  for (const [width, fontSize] of [
    [320, ''],
    [360, '200%'],
  ] as const) {
    await page.setViewportSize({ ...PHONE, width });
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), fontSize);
    await expect
      .configure({ soft: true })
      .poll(() => page.evaluate(stickingOut), { message: `at ${width} px`, timeout: 5000 })
      .toEqual([]);
  }
  await page.evaluate(() => (document.documentElement.style.fontSize = ''));
  if (viewport) await page.setViewportSize(viewport);
}

/** The text that passes the screen's edge, or the edge of the card or button that holds it. */
function stickingOut() {
  const found = new Set<string>();
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    range.selectNode(texts.currentNode);
    const { left, right, width } = range.getBoundingClientRect();
    for (let box = texts.currentNode.parentElement; box && width > 0; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (style.overflowX !== 'visible' || style.opacity === '0') break;
      if (style.borderRightWidth === '0px' && box !== document.body) continue;
      const edges = box.getBoundingClientRect();
      if (left < edges.left - 1 || right > edges.right + 1)
        found.add(texts.currentNode.textContent ?? '');
    }
  }
  const { scrollWidth, clientWidth } = document.documentElement;
  return scrollWidth > clientWidth ? [...found, 'The page scrolls sideways'] : [...found];
}
