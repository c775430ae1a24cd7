import type { Page } from '@playwright/test';

/** As Chrome's does: each run of text nodes gives way to `<font>` elements, now and as more come. */
function startTranslator() {
  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const [position, first] of texts.entries()) {
      const parent = first.parentElement;
      if (
        !parent ||
        !first.data.trim() ||
        parent.closest('font, style, script, textarea, svg, select')
      ) {
        continue;
      }
      const run = [first];
      for (let next = first.nextSibling; next instanceof Text; next = next.nextSibling)
        run.push(next);
      const font = document.createElement('font');
      font.appendChild(document.createElement('font')).textContent = run
        .map(({ data }) => data)
        .join('');
      // Translators differ in how they make the swap.
      if (position % 2) parent.replaceChild(font, first);
      else parent.insertBefore(font, first);
      for (const text of run) if (text.parentNode) parent.removeChild(text);
    }
  }
  translate();
  const changes = { subtree: true, childList: true, characterData: true };
  new MutationObserver(translate).observe(document.body, changes);
}

/** Turns on a page translator that leaves the words as they are, so that a test can still read them. */
export async function translatePage(page: Page) {
  await page.evaluate(startTranslator);
}
