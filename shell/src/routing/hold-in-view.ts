import { LOAD_TIMEOUT_MS } from '../browser/with-timeout';

const READER_INPUTS = ['wheel', 'touchmove', 'pointerdown', 'keydown'];

/**
 * Scrolls to an element again whenever the page grows or shrinks, as it does while sections load,
 * until the reader takes over. With `top` it keeps the element that far down the screen. Returns what lets go of it.
 */
export function holdInView(id: string, top?: number): () => void {
  function scroll(): void {
    const element = document.getElementById(id);
    if (top === undefined) element?.scrollIntoView({ behavior: 'instant' });
    else if (element)
      scrollBy({ top: element.getBoundingClientRect().top - top, behavior: 'instant' });
  }
  if (top !== undefined) scroll();
  const holding = new AbortController();
  const release = (): void => holding.abort();

  let height = document.body.offsetHeight;
  const observer = new ResizeObserver(() => {
    if (document.body.offsetHeight === height) return;
    height = document.body.offsetHeight;
    scroll();
  });
  observer.observe(document.body);
  const timer = setTimeout(release, LOAD_TIMEOUT_MS);
  holding.signal.addEventListener('abort', () => {
    observer.disconnect();
    clearTimeout(timer);
  });

  const onInput = (): void => {
    // Closing the dialog that greets a deep link is not scrolling.
    if (!document.querySelector('dialog[open]')) release();
  };
  for (const type of READER_INPUTS) {
    window.addEventListener(type, onInput, {
      capture: true,
      passive: true,
      signal: holding.signal,
    });
  }
  return release;
}
