import { scopeSelectors } from './scope-selector';

/*
 * A remote's styles are rewritten as they arrive, before the browser draws again. That works for
 * any toolchain, and for releases that are already published.
 */

/** The remote that made each style element, where that is not plain from its place. */
const owners = new WeakMap<Node, string>();
const seen = new WeakSet<CSSStyleSheet>();

const HELD = 'not all';

function ownerOf({ ownerNode: node }: CSSStyleSheet): string | undefined {
  if (!(node instanceof Element) || node.localName !== 'style') return undefined;
  return owners.get(node) ?? node.closest<HTMLElement>('[data-remote]')?.dataset.remote;
}

function scopeRule(rule: CSSRule | undefined, remote: string): void {
  if (rule instanceof CSSStyleRule) {
    const scoped = scopeSelectors(rule.selectorText, remote);
    if (scoped !== rule.selectorText) rule.selectorText = scoped;
  } else if (rule instanceof CSSGroupingRule) {
    for (const inner of rule.cssRules) scopeRule(inner, remote);
  } else if (rule instanceof CSSImportRule) {
    // It has no hash to check, and another origin's rules cannot be read.
    rule.media.mediaText = HELD;
  }
}

function scopeNewSheets(): void {
  for (const sheet of document.styleSheets) {
    if (seen.has(sheet)) continue;
    seen.add(sheet);
    const remote = ownerOf(sheet);
    if (remote) for (const rule of sheet.cssRules) scopeRule(rule, remote);
  }
}

/** Keeps a remote's style sheet from applying until it has arrived and been scoped. */
export function holdSheet(link: HTMLLinkElement, remote: string): void {
  const { media } = link;
  link.media = HELD;
  const release = (): void => {
    if (!link.sheet) return;
    for (const rule of link.sheet.cssRules) scopeRule(rule, remote);
    // Changing the attribute would have the browser read the sheet again.
    link.sheet.media.mediaText = media;
  };
  link.addEventListener('load', release, { capture: true });
}

/** `remoteAt` names the remote that a script's address belongs to, if any. */
export function scopeStyles(remoteAt: (address: string) => string | undefined): void {
  const createElement = document.createElement.bind(document);
  document.createElement = (tag: string, options?: ElementCreationOptions): HTMLElement => {
    const element = createElement(tag, options);
    if (!(element instanceof HTMLStyleElement)) return element;
    // The first address in the stack is this file's, and the second the caller's.
    const caller = new Error().stack?.match(/https?:\/\/\S+/g)?.[1];
    const remote = caller && remoteAt(caller);
    if (remote) owners.set(element, remote);
    return element;
  };

  // Libraries for CSS in JavaScript add rules this way, which changes no element.
  const native = Object.getOwnPropertyDescriptor(CSSStyleSheet.prototype, 'insertRule');
  CSSStyleSheet.prototype.insertRule = function (...args): number {
    scopeNewSheets();
    const at: number = native?.value.apply(this, args);
    const remote = ownerOf(this);
    if (remote) scopeRule(this.cssRules[at], remote);
    return at;
  };

  const changes = { childList: true, characterData: true, subtree: true };
  new MutationObserver(scopeNewSheets).observe(document, changes);
}
