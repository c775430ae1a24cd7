/** A dialog counts, because a tap on its backdrop closes it. */
const CONTROLS = 'button, a[href], input, select, textarea, label, summary, dialog';

/** The control that an element is, or is part of. */
export function controlAt(target: EventTarget | null): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>(CONTROLS) : null;
}
