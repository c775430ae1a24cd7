import { expect, test } from 'vitest';
import { matchRoute } from './route-params';

test.each([
  ['/shop/ripe%20plantain', 'ripe plantain'],
  ['/Shop/a%2Fb/', 'a/b'],
  ['/shop/100%25', '100%'],
  ['/shop/100%', '100%'],
])('%s gives the parameter %s', (path, item) => {
  expect(matchRoute('/shop/:item', path)).toEqual({ item });
});

test.each(['/shop', '/shop/a/b', '/shops/a'])('%s is another page', (path) => {
  expect(matchRoute('/shop/:item', path)).toBeUndefined();
});
