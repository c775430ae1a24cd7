/*
 * A browser's translator replaces text nodes with <font> elements. React goes on using the text
 * nodes, so its updates would not show, and its removals and insertions would throw. Here a text
 * node is put back just before React uses it, and the translator then translates it again.
 */

/** Adjacent text nodes, and the elements that stand in their place. */
interface Swap {
  texts: Text[];
  fonts: Element[];
}

/** By each of its nodes. */
const swaps = new WeakMap<Node, Swap>();
let isPatched = false;

function putBack(node: Node | null): void {
  const swap = node instanceof Text && swaps.get(node);
  if (!swap) return;
  for (const each of [...swap.texts, ...swap.fonts]) swaps.delete(each);
  swap.fonts.find((font) => font.parentNode)?.before(...swap.texts);
  for (const font of swap.fonts) font.remove();
}

/** The three ways in which React uses a text node. A page that is never translated keeps its own. */
function patchDom(): void {
  const own = Object.getOwnPropertyDescriptors(Node.prototype);
  Node.prototype.removeChild = function <Child extends Node>(child: Child): Child {
    putBack(child);
    if (child.parentNode) own.removeChild.value?.call(child.parentNode, child);
    return child;
  };
  Node.prototype.insertBefore = function <Child extends Node>(
    child: Child,
    next: Node | null,
  ): Child {
    putBack(child);
    putBack(next);
    own.insertBefore.value?.call(this, child, next?.parentNode === this ? next : null);
    return child;
  };
  Object.defineProperty(Node.prototype, 'nodeValue', {
    set(this: Node, value: string | null) {
      putBack(this);
      own.nodeValue.set?.call(this, value);
    },
  });
}

/** A translator adds its elements next to the text and then removes that, or does both at once. */
const isFont = (node: Node): node is Element => node.nodeName === 'FONT';

function noteSwaps(changes: MutationRecord[]): void {
  let last: Swap | undefined;
  for (const { addedNodes, removedNodes, previousSibling, nextSibling } of changes) {
    const fonts = [...addedNodes].filter(isFont);
    if (!last && fonts.length === 0) continue;

    const isBeside = last?.fonts.some((font) => font === previousSibling || font === nextSibling);
    const continues = isBeside && (fonts.length === 0 || last?.texts.length === 0);
    const redone = [...removedNodes].find(isFont);
    const swap = (redone && swaps.get(redone)) ??
      (continues ? last : undefined) ?? { texts: [], fonts: [] };
    swap.fonts.push(...fonts);
    if (swap.fonts.length === 0) continue;

    swap.texts.push(...[...removedNodes].filter((node) => node instanceof Text));
    for (const node of [...swap.texts, ...swap.fonts]) swaps.set(node, swap);
    last = swap;
  }
  if (last && !isPatched) {
    isPatched = true;
    patchDom();
  }
}

export function surviveTranslation(): void {
  new MutationObserver(noteSwaps).observe(document.body, { subtree: true, childList: true });
}
