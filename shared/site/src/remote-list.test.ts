import * as v from 'valibot';
import { expect, test } from 'vitest';
import { navLinks } from './nav-links';
import { RemoteDeclaration, RemoteList } from './remote-list';
import { routesOverlap } from './routes';

const BUILT = { version: '1.0.0', entry: '/remote.js', integrity: 'sha384-abc' };
const page = (path: string) => ({ path, component: 'Page', title: 'Shop' });
const shop = { name: 'shop', ...BUILT, host: '^1.1.0', routes: [], slots: [], actions: [] };

test('routes with parameters, which format 2 stored apart, are read with the rest', () => {
  const listOf = (row) => ({
    remotes: [row],
    candidates: [{ ...row, percent: 5 }],
    fallbacks: [row],
  });
  const [plain, withParameter] = [page('/shop'), page('/shop/:item')];
  const stored = { ...shop, routes: [plain], routesWithParams: [withParameter], later: 'kept' };
  expect(v.parse(RemoteList, listOf(stored))).toEqual(
    listOf({ ...shop, routes: [plain, withParameter], later: 'kept' }),
  );
});

test.each([
  ['/shop/:item', '/shop/top', true],
  ['/shop/:item/a', '/shop/b/:part', true],
  ['/shop/:item', '/shop', false],
  ['/shop/:item/a', '/shop/:item/b', false],
])('%s and %s can match one path: %s', (one, other, overlap) => {
  expect([routesOverlap(one, other), routesOverlap(other, one)]).toEqual([overlap, overlap]);
});

test.each([
  [{ routes: [page('/:item')] }, 'must be a path'],
  [{ routes: [page('/shop/:a/:a')] }, 'each parameter once'],
  [{ nav: [{ label: 'Out', to: '//example.com', order: 1 }] }, 'a place on the site'],
  [{ nav: [{ label: 'Item', to: '/shop/:item', order: 1 }] }, 'in place of each parameter'],
  [{ nav: [{ label: 'Shop', to: '/shop', order: 1, places: ['top'] }] }, 'one of header'],
])('the declaration %j is refused', (change, why) => {
  expect(() => v.parse(RemoteDeclaration, { ...shop, ...change })).toThrow(why);
});

test('links are drawn in their places and in order, and a remote may have none', () => {
  const nav = [
    { label: 'Sale', to: '/shop/sale', order: 2, places: ['header', 'strip'] },
    { label: 'Shop', to: '/shop', order: 1 },
  ];
  const remotes = [
    { ...shop, nav },
    { ...shop, name: 'scanner', routes: [page('/scanner')] },
  ];
  const labels = (place) => navLinks(remotes, place).map(({ label }) => label);
  expect(['header', 'footer', 'strip'].map(labels)).toEqual([['Shop', 'Sale'], ['Shop'], ['Sale']]);
});
