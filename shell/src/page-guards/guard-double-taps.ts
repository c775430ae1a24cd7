import { controlAt } from './controls';

const DOUBLE_TAP_MS = 500;
/** About a fingertip. */
const DOUBLE_TAP_PX = 40;

interface Tap {
  x: number;
  y: number;
  at: number;
  control: HTMLElement;
  words: string;
}

/** React may keep a button and give it another job, which shows in its words. */
function wordsOf(control: HTMLElement): string {
  return `${control.getAttribute('aria-label')} ${control.textContent}`;
}

function repeats(first: Tap, { clientX, clientY, timeStamp }: MouseEvent): boolean {
  const distance = Math.hypot(clientX - first.x, clientY - first.y);
  return timeStamp - first.at <= DOUBLE_TAP_MS && distance <= DOUBLE_TAP_PX;
}

function isStillThere({ x, y, control, words }: Tap): boolean {
  return controlAt(document.elementFromPoint(x, y)) === control && wordsOf(control) === words;
}

/**
 * Drops the second tap of a double tap when the first has put something else under the finger:
 * the next card of a list, a dialog, or what was behind one.
 */
export function guardDoubleTaps(): void {
  let first: Tap | undefined;

  function onClick(event: MouseEvent): void {
    // The keyboard and scripts click with a count of 0.
    if (event.detail === 0) return;
    const { clientX: x, clientY: y, timeStamp: at } = event;
    if (first && repeats(first, event) && !isStillThere(first)) {
      first.at = at;
      event.preventDefault();
      event.stopImmediatePropagation();
      return;
    }
    const control = controlAt(document.elementFromPoint(x, y));
    first = control ? { x, y, at, control, words: wordsOf(control) } : undefined;
  }

  window.addEventListener('click', onClick, { capture: true });
  // Two taps with a key between them are both meant.
  window.addEventListener('keydown', () => (first = undefined), { capture: true });
}
