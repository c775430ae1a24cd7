import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { chooseReleases } from './choose-release';

beforeEach(() => localStorage.clear());
afterEach(() => vi.unstubAllGlobals());

function getsCandidate(percent: number) {
  const list = { remotes: [{ name: 'shop' }], candidates: [{ name: 'shop', percent }] };
  return 'percent' in chooseReleases(list)[0];
}

test('a candidate goes to its share of new browsers, and stays with them as it grows', () => {
  const random = vi.spyOn(Math, 'random');
  const browsers = Array.from({ length: 200 }, (_, at) => {
    localStorage.clear();
    random.mockReturnValueOnce((at + 0.5) / 200);
    return [0, 10, 10, 50, 100].map(getsCandidate);
  });
  random.mockRestore();
  const sides = Object.entries(
    browsers.reduce((counts, each) => {
      const key = each.map(Number).join('');
      return { ...counts, [key]: (counts[key] ?? 0) + 1 };
    }, {}),
  );
  expect(sides).toEqual([
    ['01111', 20],
    ['00011', 80],
    ['00001', 100],
  ]);
});

test('a browser that stores nothing gets a candidate last', () => {
  vi.stubGlobal('localStorage', undefined);
  expect([99, 100].map(getsCandidate)).toEqual([false, true]);
});

test('a remote that is only a candidate is not on the site for others', () => {
  expect(chooseReleases({ remotes: [], candidates: [{ name: 'shop', percent: 0 }] })).toEqual([]);
});
