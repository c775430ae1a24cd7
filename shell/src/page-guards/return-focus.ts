import { controlAt } from './controls';

/** After Escape, a closed dialog stays in the page until React has heard of it. */
function isInPage(control: HTMLElement): boolean {
  return control.isConnected && !control.closest('dialog:not([open])');
}

/**
 * Gives focus back to the button that led to a dialog, once that has closed. A browser does so
 * only if the button had focus as the dialog opened and can take it as it closes. But a busy button
 * is disabled, and Safari never focuses a button that is tapped.
 */
export function returnFocusAfterDialogs(): void {
  /** The last control that was pressed in the page, and in each dialog above it. */
  let pressed: HTMLElement[] = [];
  let isOwed = false;

  function onClick({ target }: MouseEvent): void {
    isOwed = false;
    const control = controlAt(target);
    if (!control) return;
    const layer = control.closest('dialog');
    pressed = pressed.filter((each) => each.isConnected && each.closest('dialog') !== layer);
    pressed.push(control);
  }

  function onChange(changes: MutationRecord[]): void {
    isOwed ||= changes.some(({ target }) => target instanceof HTMLDialogElement && !target.open);
    if (!isOwed) return;
    const opener = pressed.findLast(isInPage);
    if (opener?.matches(':disabled')) return;
    isOwed = false;
    const focused = controlAt(document.activeElement);
    const isFocusLost = !focused || !isInPage(focused) || focused instanceof HTMLDialogElement;
    if (isFocusLost) opener?.focus({ preventScroll: true });
  }

  window.addEventListener('click', onClick, { capture: true });
  window.addEventListener('keydown', ({ key }) => (isOwed &&= key !== 'Tab'), { capture: true });
  new MutationObserver(onChange).observe(document.body, {
    subtree: true,
    attributeFilter: ['open', 'disabled'],
  });
}
