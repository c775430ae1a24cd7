import * as v from 'valibot';
import { expect, test } from 'vitest';
import { navLinks } from './nav-links';
import { RemoteDeclaration, RemoteList, remoteListJson } from './remote-list';
import { routesOverlap } from './routes';
import declarations from './test-support/format-1-declarations.json';

const BUILT = { version: '1.0.0', entry: '/remote.js', integrity: 'sha384-abc' };
const page = (path: string) => ({ path, component: 'Page', title: 'Shop' });
const shop = { name: 'shop', ...BUILT, host: '^1.1.0', routes: [], slots: [], actions: [] };

test('routes with parameters are stored apart, and read back with the rest', () => {
  const row = { ...shop, routes: [page('/shop'), page('/shop/:item')], later: 'kept' };
  const list = { remotes: [row], candidates: [{ ...row, percent: 5 }], fallbacks: [row] };
  const stored = remoteListJson(list);
  for (const [each] of Object.values(stored)) expect(each.routes).toEqual([page('/shop')]);
  expect(v.parse(RemoteList, stored)).toEqual(list);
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

test('remotes of format 1 keep the links that their shell held, while they are on the site', () => {
  const { remotes } = v.parse(RemoteList, {
    remotes: declarations.map((declaration) => ({ ...BUILT, ...declaration })),
  });
  const labels = (place, rows = remotes) =>
    navLinks(rows, place)
      .map(({ label }) => label)
      .join(', ');
  expect(labels('header')).toBe('Gallery, Tokenomics, Breed, Staking, Land, Roulette, Scanner');
  expect(labels('phone')).toBe('Breed, Staking, Land, Roulette, Scanner');
  expect(labels('footer')).toBe('Tokenomics, Roadmap, Breed, Stake Lock Scanner');
  expect(labels('strip')).toBe('Stake Land');
  expect(labels('strip', remotes.slice(0, -1))).toBe('');
});
