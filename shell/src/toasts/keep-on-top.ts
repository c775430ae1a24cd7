/**
 * A modal dialog covers all else and makes it inert. So the layer lives inside the last open one,
 * where it can be read out and pressed, and is a popover, which the dialog's box does not clip.
 */
export function keepOnTop(layer: HTMLElement): void {
  const hasPopovers = 'showPopover' in document.body;
  if (hasPopovers) layer.popover = 'manual';

  const place = (): void => {
    const home = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    if (layer.parentElement === home) return;
    home.append(layer);
    if (hasPopovers) layer.showPopover();
  };
  place();
  new MutationObserver(place).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['open'],
  });
}
