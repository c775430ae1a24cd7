import { expect, test } from 'vitest';
import { scopeSelectors } from './scope-selector';

const scoped = (selectors: string) =>
  scopeSelectors(selectors, 'shop')
    .replaceAll(' :where([data-remote="shop"])', ' MOUNT')
    .replaceAll(/:where\(\[data-remote="shop"\] :not\(.*? \*\)\)/g, ':INSIDE');

test.each([
  ['h1, a:hover', 'h1:INSIDE, a:hover:INSIDE'],
  ['*, ::before', '*:INSIDE, :INSIDE::before'],
  ['p > a::after', 'p > a:INSIDE::after'],
  [
    ':root, html.dark, html > body[lang="a b"]',
    ':root MOUNT, html.dark MOUNT, html > body[lang="a b"] MOUNT',
  ],
  ['body::before', 'body MOUNT::before'],
  [
    'body p, tbody, .body, body-text',
    'body p:INSIDE, tbody:INSIDE, .body:INSIDE, body-text:INSIDE',
  ],
  [':is(h1, body), [title="a, b]::c"]', ':is(h1, body):INSIDE, [title="a, b]::c"]:INSIDE'],
  [String.raw`.w-\[1\,2\], .\32 xl\:\:a`, String.raw`.w-\[1\,2\]:INSIDE, .\32 xl\:\:a:INSIDE`],
  ['.shop-card-Ab3x p, p', '.shop-card-Ab3x p, p:INSIDE'],
  [
    'p:not(.shop-card), body:has(.shop-card)',
    'p:not(.shop-card):INSIDE, body:has(.shop-card) MOUNT',
  ],
])('%s', (given, wanted) => {
  expect(scoped(given)).toBe(wanted);
});
