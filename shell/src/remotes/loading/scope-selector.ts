const PIECE = /\\(?:[\da-f]{1,6} ?|.)|"(?:\\.|[^"\\])*"|./gis;

/** The same length of text, with all that is escaped, quoted or in brackets blanked out. */
function outline(selectors: string): string {
  let depth = 0;
  return selectors.replaceAll(PIECE, (piece) => {
    if ('(['.includes(piece)) depth++;
    const isHidden = depth > 0 || piece.length > 1;
    if (')]'.includes(piece)) depth--;
    return isHidden ? '#'.repeat(piece.length) : piece;
  });
}

/**
 * Narrows a rule's selectors, as a browser prints them, to one remote's mounts. What it says of
 * `html` or `body` goes to the mounts themselves. `:where` adds no specificity.
 */
export function scopeSelectors(selectors: string, remote: string): string {
  const mount = `[data-remote="${remote}"]`;
  const guest = `${mount} [data-remote]:not(${mount})`;
  const inside = `:where(${mount} :not(${guest}, ${guest} *))`;

  return Array.from(outline(selectors).matchAll(/[^,]+/g), ({ 0: shape, index }) => {
    const selector = selectors.slice(index, index + shape.length);
    // A class of a CSS Module starts with its remote's name, and may be used in a portal.
    if (shape.includes(`.${remote}-`)) return selector;
    const [element = ''] = shape.split('::');
    const isPage = /(?:^|[ >])(?:html|body|:root)(?![\w-])[^ >+~]*$/.test(element);
    const scope = isPage ? ` :where(${mount})` : inside;
    return selector.slice(0, element.length) + scope + selector.slice(element.length);
  }).join(',');
}
