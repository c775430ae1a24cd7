import { createHash, createHmac } from 'node:crypto';
import { askRefund } from '@bananas/backend/outbox/jobs';
import { addRules } from './rules/change-rules';
import { currentRules } from './rules/read-rules';
import { bananas } from '@bananas/domain/money/amount';
import { PASS_TEMPLATE } from '@bananas/domain/nfts/templates';
import { FIRST_RULES } from '@bananas/domain/rules/first-rules';
import { breeder, MYTHIC } from '@bananas/sandbox/test-support/breeder';
import { list, openOrder, refusal, stake } from '@bananas/sandbox/test-support/player-actions';
import { expect, test } from 'vitest';

const DEARER = { breed_fees: { ...FIRST_RULES.breed_fees, mythic: 3000 } };
const ONLY_COMMONS = {
  odds: { ...FIRST_RULES.odds, two_mythics: { mint_chance: 100, children: { common: 100 } } },
};

async function ruled() {
  const parts = await breeder();
  const { game, alice } = parts;
  const [parentA, parentB] = alice.ids;
  return {
    ...parts,
    change: async (changes) => {
      const { version, ...rules } = await currentRules(game.deps);
      await addRules(game.deps, { ...rules, ...changes }, version);
    },
    ask: (more = {}) =>
      alice.call('orders', { action: 'open', kind: 'breed', parentA, parentB, ...more }),
    finish: async (order) => {
      expect((await order.pay(await alice.sign(order.to_sign))).status).toBe(202);
      await game.run(20);
      return order.get();
    },
  };
}

test.each([
  ['fee', DEARER, '3000.00000000 BANANAS'],
  ['odds', ONLY_COMMONS, '1800.00000000 BANANAS'],
])(
  'after a change of its %s, an order opens only for a page that saw it',
  async (_, rules, due) => {
    const { game, change, ask } = await ruled();
    await change(rules);
    for (const rules_version of [undefined, 1, 3]) {
      expect(await ask({ rules_version })).toMatchObject(refusal(409, 'rules_changed'));
    }
    expect(await game.db.query('select from game.orders')).toEqual([]);
    const { body } = await ask({ rules_version: 2 });
    expect([body.to_sign.data.quantity, body.order.rules.version]).toEqual([due, 2]);
  },
);

test('a change of another price refuses only the orders that it touches', async () => {
  const { change, ask } = await ruled();
  await change({ pass_price: 9000 });
  expect((await ask()).body.order).toMatchObject({ price: 1800, rules: { version: 2 } });
  expect((await ask({ kind: 'pass' })).body.error).toContain('costs 9,000 BANANAS');
});

test('an open order keeps its price, odds, templates and cooldown', async () => {
  const { world, breed, change, finish, spent, minted, ask } = await ruled();
  const [first, second] = [await breed(), await breed()];
  const mythic = world.createTemplate({ schema: 'banana', data: {} });
  const { templates } = FIRST_RULES;
  await change({
    ...DEARER,
    ...ONLY_COMMONS,
    cooldown_hours: 24,
    templates: { ...templates, children: { ...templates.children, mythic } },
  });

  for (const order of [first, second]) {
    expect(await finish(order)).toMatchObject({ step: 'done', rules: { version: 1 } });
  }
  expect(spent()).toBe(bananas(3600));
  expect(minted().map((id) => world.templateOf(id))).toEqual([MYTHIC, MYTHIC]);
  expect(await ask({ rules_version: 2 })).toMatchObject(refusal(409, 'cooldown'));
});

test('the commitment is the hash of a seed that is made from the rules', async () => {
  const { alice, change, finish } = await ruled();
  await change({ ...DEARER, ...ONLY_COMMONS });
  const order = await openOrder(alice, alice.ids[0], alice.ids[1], 2);
  const { rarity, proof } = await finish(order);

  const text = 'bananas-rules-v1|2|300000000000|common:10000:898502';
  const seed = createHmac('sha256', Buffer.from(proof.salt, 'hex')).update(text).digest();
  expect([rarity, proof.seed]).toEqual(['common', seed.toString('hex')]);
  expect(createHash('sha256').update(seed).digest('hex')).toBe(order.commitment);
});

test('a refund gives back what was paid, not the price in force', async () => {
  const { game, alice, breed, change } = await ruled();
  const order = await breed();
  await order.pay(await alice.sign(order.to_sign));
  await game.db.query('update game.controls set mints_paused = true');
  await change(DEARER);
  await game.run(20);
  const [job] = await game.db.query('select id from game.jobs');
  await askRefund(game.db, job.id);
  await game.run(120, 10);
  expect([(await order.get()).step, await alice.balance()]).toEqual(['refunded', bananas(1800)]);
});

test('after a change of templates, old passes, parents and stakes count as before, beside the new', async () => {
  const { game, world, alice, change, finish, minted } = await ruled();
  const { templates } = FIRST_RULES;
  const blank = () => world.createTemplate({ schema: 'banana', data: {} });
  const withIds = (pass, mythic) => ({
    templates: { ...templates, pass, children: { ...templates.children, mythic } },
  });
  await stake(alice, [alice.ids[0]]);
  const { stakes } = await list(alice);
  const [pass, mythic] = [blank(), blank()];
  await change(withIds(pass, mythic));
  const bob = await game.player('bob', {
    bananas: 5000,
    assets: [pass, mythic, mythic].map((template_id) => ({ template_id, count: 1 })),
  });
  const latest = blank();
  await change(withIds(blank(), latest));

  expect((await list(alice)).stakes).toEqual(stakes);
  await finish(await openOrder(alice, alice.ids[0], alice.ids[1]));
  expect(minted().map((id) => world.templateOf(id))).toEqual([latest]);
  // Only version 2 says what Bob's NFTs are.
  await openOrder(bob, bob.ids[1], bob.ids[2]);
  await stake(bob, bob.ids.slice(1));
  const draw = await bob.call('russian-roulette', { type: 'nft', account: 'bob' });
  expect(draw).toMatchObject(refusal(409, 'no_nfts'));
  expect((await bob.call('orders', { action: 'open', kind: 'pass' })).body.has_pass).toBe(true);
  const { earlier_templates } = (await game.call('rules', undefined)).body;
  expect(earlier_templates.map((ids) => ids.pass)).toEqual([pass, PASS_TEMPLATE]);
});
