import { expect, test } from 'vitest';
import { checkFeature, chooseGameParts } from './check-parts';

const part = (name: string, version: string, ...migrations: string[]) => ({
  name,
  version,
  functions: [name],
  migrations: migrations.map((each) => ({ feature: name, name: each, path: '', isOutside: false })),
});

/** Each as "name version", and then its range if it was deployed alone. */
function project(lines: string[], more = {}) {
  const parts = lines.map((line) => {
    const [name, version, platform = null] = line.split(' ');
    return { name, version, finished: version, platform, functions: [name] };
  });
  return { parts, applied: [], functions: parts.map(({ name }) => name), pausing: [], ...more };
}

const PLATFORM = part('platform', '2.1.0');
const PACKS = part('packs', '1.0.0');
const TEAMS = { feature: null, version: '20270201000000', words: 'scores' };

test("a migration that a team pushed by hand does not stop a game's deployment", () => {
  expect(chooseGameParts(project(['platform 2.0.0'], { applied: [TEAMS] }), [PLATFORM])).toEqual([
    PLATFORM,
  ]);
});

test.each([
  [project(['platform 2.2.0']), 'downgrade: platform 2.2.0 is deployed, and this is 2.1.0'],
  [
    project(['platform 2.1.0'], { applied: [{ ...TEAMS, feature: 'platform' }] }),
    'has had 20270201000000_scores.sql',
  ],
  [project(['platform 2.0.0', 'packs 1.0.0 ~2.0.0']), 'packs runs on the platform ~2.0.0'],
])("a game's deployment is refused: %#", (state, why) => {
  expect(() => chooseGameParts(state, [PLATFORM])).toThrow(why);
});

test('a feature whose functions were deleted holds no upgrade back', () => {
  const state = project(['platform 2.0.0', 'packs 1.0.0 ~2.0.0'], { functions: ['platform'] });
  expect(chooseGameParts(state, [PLATFORM])).toEqual([PLATFORM]);
});

test("a feature that its team deployed is left out of a game's deployment, until that has a later one", () => {
  const state = project(['platform 2.1.0', 'staking 1.1.0 ^2.0.0']);
  const counts = ['1.0.0', '1.1.0', '1.2.0'].map(
    (version) => chooseGameParts(state, [PLATFORM, part('staking', version)]).length,
  );
  expect(counts).toEqual([1, 1, 2]);
});

test.each([
  [project([]), PACKS, 'has no game'],
  [project(['platform 2.1.0'], { pausing: ['platform'] }), PACKS, 'is unfinished'],
  [project(['platform 3.0.0']), PACKS, 'runs on the platform ^2.0.0, and the game has 3.0.0'],
  [project(['platform 2.0.0']), PACKS, 'built with a later Bananas (2.1.0)'],
  [project(['platform 2.1.0', 'packs 1.0.1 ^2.0.0']), PACKS, 'downgrade'],
  [
    project(['platform 2.1.0', 'shop 1.0.0 ^2.0.0']),
    { ...PACKS, functions: ['shop'] },
    'The function shop belongs to shop',
  ],
])("a feature's deployment is refused: %#", (state, feature, why) => {
  expect(() => checkFeature(state, feature, '^2.0.0', PLATFORM)).toThrow(why);
  expect(() =>
    checkFeature(project(['platform 2.2.0']), feature, '^2.0.0', PLATFORM),
  ).not.toThrow();
});
