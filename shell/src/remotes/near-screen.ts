/** How far from the screen a section starts to load: one screen's height. */
const NEAR = '100% 0px';

/** Tabbing, searching and printing all reach past what is near the screen. */
function needsWholePage(event: Event): boolean {
  if (!(event instanceof KeyboardEvent)) return true;
  const { key, ctrlKey, metaKey } = event;
  return key === 'Tab' || key === 'F3' || ((ctrlKey || metaKey) && /^[fgp]$/i.test(key));
}

/** Calls back when an element nears the screen or the whole page is needed. Returns what stops that. */
export function whenNearScreen(element: Element, onNear: () => void): () => void {
  const observer = new IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && onNear(),
    { rootMargin: NEAR },
  );
  observer.observe(element);
  const listening = new AbortController();
  for (const type of ['keydown', 'beforeprint']) {
    window.addEventListener(type, (event) => needsWholePage(event) && onNear(), {
      signal: listening.signal,
    });
  }
  return () => {
    observer.disconnect();
    listening.abort();
  };
}

/**
 * When an element above the screen changes its height, scrolls by as much, so that what the reader
 * sees stays still. Browsers with scroll anchoring do that themselves. Returns what stops it.
 */
export function anchorScrollBelow(element: Element): (() => void) | undefined {
  if (CSS.supports('overflow-anchor', 'auto')) return undefined;
  let last = element.getBoundingClientRect().height;
  const observer = new ResizeObserver(() => {
    const { top, height } = element.getBoundingClientRect();
    if (top + last < innerHeight / 2) window.scrollBy({ top: height - last, behavior: 'instant' });
    last = height;
  });
  observer.observe(element);
  return () => observer.disconnect();
}
