import { addRules, parseRules } from './change-rules';
import { FIRST_RULES } from '@bananas/domain/rules/first-rules';
import { expect, test } from 'vitest';
import { createTestGame, holding } from '@bananas/sandbox/test-support/test-game';

const { templates, odds } = FIRST_RULES;
const withChild = (rare: number) => ({
  ...FIRST_RULES,
  templates: { ...templates, children: { ...templates.children, rare } },
});

test('anyone can read the first rules, with exact twins of the amounts', async () => {
  const game = await createTestGame();
  expect((await game.call('rules', undefined)).body).toMatchObject({
    version: 1,
    pass_price: 8000,
    pass_price_units: '800000000000',
    breed_fees: { common: 250, uncommon: 350, rare: 500, epic: 800, legendary: 1200, mythic: 1800 },
    breed_fees_units: { common: '25000000000' },
    odds: { common: { mint_chance: 35, children: { common: 100 } } },
    cooldown_hours: 0,
    templates: { pass: 898488 },
    earlier_templates: [],
  });
  expect((await game.call('rules', {})).status).toBe(405);
});

test('version 1 takes TEMPLATES and BREED_COOLDOWN_HOURS, and keeps them once they are gone', async () => {
  const own = withChild(7).templates;
  const env = { TEMPLATES: JSON.stringify(own), BREED_COOLDOWN_HOURS: '1.5' };
  const game = await createTestGame({ env });
  const first = { version: 1, templates: own, cooldown_hours: 1.5, pass_price: 8000 };
  expect((await game.call('rules', undefined)).body).toMatchObject(first);

  const later = await createTestGame({ db: game.db });
  expect((await later.call('rules', undefined)).body).toMatchObject(first);
});

test('a version is never edited; a repeat adds nothing, and the loser of a race is told', async () => {
  const { deps, db } = await createTestGame();
  const priced = (pass_price: number) => addRules(deps, { ...FIRST_RULES, pass_price }, 1);
  const race = await Promise.allSettled([priced(1), priced(2)]);
  expect(race.filter(({ status }) => status === 'rejected')).toMatchObject([
    { reason: { code: 'rules_changed' } },
  ]);
  const won = race.findIndex(({ status }) => status === 'fulfilled');
  expect(await priced(won + 1)).toEqual({
    version: 2,
    payback: { from: { pairing: 'two_mythics', fee: 1800, days: 3.375 }, to: expect.anything() },
    changes: [{ rule: 'Breed Pass price', from: '8,000 BANANAS', to: `${won + 1} BANANAS` }],
  });
  expect(await db.query('select from game.rules')).toHaveLength(2);
  await expect(db.query(`update game.rules set rules = '{}'`)).rejects.toThrow('never changed');
  await expect(db.query('delete from game.rules')).rejects.toThrow('never changed');
});

test.each([
  [
    { odds: { ...odds, rare: { mint_chance: 55, children: { rare: 70, common: 25 } } } },
    'odds.rare.children must add up to 100, not 95',
  ],
  [
    { odds: { ...odds, rare: { mint_chance: 101, children: { rare: 100 } } } },
    'odds.rare.mint_chance must be a whole number of percent, from 1 to 100',
  ],
  [
    { odds: { ...odds, rare: { mint_chance: 55, children: { rare: 110, common: -10 } } } },
    'odds.rare.children.common must be a whole number of percent, from 0 to 100',
  ],
  [{ pass_price: 0 }, 'pass_price must be a whole number of BANANAS, from 1 to 100,000,000'],
  [{ pass_price: 0.5 }, 'pass_price must be a whole number'],
  [{ breed_fees: { common: 1 } }, 'breed_fees.uncommon is missing'],
  [{ cooldown_hours: -1 }, 'cooldown_hours must be a number of hours'],
  [withChild(templates.pass), 'templates must not use an id twice'],
])('wrong rules are refused with the cause (%#)', (change, cause) => {
  expect(() => parseRules({ ...FIRST_RULES, ...change })).toThrow(cause);
});

test('a template must be on chain, have supply left and not be something else already', async () => {
  const game = await createTestGame();
  const { deps, world } = game;
  const soldOut = world.createTemplate({ schema: 'banana', data: {}, maxSupply: 1 });
  await game.player('alice', holding(soldOut));
  const epic = world.createTemplate({ schema: 'banana', data: { rarity: 'Epic' } });
  const { rare: land, ...otherLand } = templates.land;
  const swapped = { ...withChild(land).templates, land: { ...otherLand, rare: 898504 } };

  for (const [rules, cause] of [
    [withChild(5), 'Template 5, given for rare parents, is not on chain'],
    [withChild(2 ** 40), 'is not on chain'],
    [withChild(soldOut), 'is sold out'],
    [withChild(epic), 'already stands for epic parents'],
    [{ ...FIRST_RULES, templates: swapped }, 'already stands for rare Land'],
  ] as const) {
    await expect(addRules(deps, rules, 1)).rejects.toThrow(cause);
  }
  expect((await game.call('rules', undefined)).body.version).toBe(1);
});

test('ids that the setting mixed up can be put right, since the templates say what they are', async () => {
  const { rare, epic } = templates.children;
  const mixed = { ...templates, children: { ...templates.children, rare: epic, epic: rare } };
  const { deps } = await createTestGame({ env: { TEMPLATES: JSON.stringify(mixed) } });
  expect((await addRules(deps, FIRST_RULES, 1)).changes).toHaveLength(2);
});
