import { CHILD_TEMPLATES, LAND_TEMPLATES, PASS_TEMPLATE } from '@bananas/domain/nfts/templates';
import { createOperatedGame } from '@bananas/sandbox/test-support/operated-game';
import {
  openFromBalance,
  openOrder,
  refusal,
  stake,
  withdraw,
} from '@bananas/sandbox/test-support/player-actions';
import { holding } from '@bananas/sandbox/test-support/test-game';
import { expect, test } from 'vitest';

const { common, mythic, rare } = CHILD_TEMPLATES;
const NOTHING = {
  active_collectors: 0,
  stakes: 0,
  rewards: 0,
  withdrawals: 0,
  withdrawn: 0,
  breeds: 0,
  burns: 0,
  burned: 0,
};

test('each day has what was played on it, with each collector counted once', async () => {
  const game = await createOperatedGame();
  const nfts = holding(LAND_TEMPLATES.mythic, mythic, mythic, PASS_TEMPLATE);
  const alice = await game.player('alice', { bananas: 1800, ...nfts });
  const bob = await game.player('bob', holding(rare, rare, rare));
  const carol = await game.player('carol');
  const [land, ...parents] = alice.ids;
  expect((await game.view('days')).days).toMatchObject([NOTHING]);

  const stake_ids = await stake(alice, [land]);
  await stake(bob, bob.ids.slice(0, 2));
  game.advanceDays(2);
  await alice.call('staking', { action: 'claim', stake_ids });
  await game.run();
  await withdraw(alice, 100.5);
  await (await openFromBalance(alice, parents[0], parents[1])).pay();
  const order = await openOrder(alice, parents[0], parents[1]);
  await order.pay(await alice.sign(order.to_sign));
  const bet = { type: 'nft', account: 'bob' };
  const { draw_id, to_sign } = (await bob.call('russian-roulette', bet)).body;
  await bob.call('russian-roulette', { ...bet, draw_id, signed: await bob.sign(to_sign) });
  await game.run(20);

  // None of these is play: a grant, an order that is never paid, and a withdrawal that is not final.
  await game.asDeveloper('admin', {
    action: 'grant',
    id: '1',
    account: carol.name,
    amount: 5,
    reason: 'Hi',
  });
  await bob.call('russian-roulette', { ...bet, type: 'token' });
  await withdraw(alice, 7, 'second');

  const { days, next } = await game.view('days');
  expect(days).toMatchObject([
    {
      active_collectors: 2,
      stakes: 0,
      rewards: 3000,
      withdrawals: 1,
      withdrawn: 100.5,
      breeds: 2,
      burns: 1,
      burned: 3600,
    },
    NOTHING,
    { ...NOTHING, active_collectors: 2, stakes: 3 },
  ]);
  expect([days[0].day, next]).toEqual([
    new Date(game.deps.clock.game()).toJSON().slice(0, 10),
    null,
  ]);
});

test('pages of days reach back to the first, and the worker leaves nothing to pile up', async () => {
  const game = await createOperatedGame();
  await stake(await game.player('alice', holding(rare)));
  game.advanceDays(120);
  await game.run();
  expect(
    await game.db.query('select from game.new_play union all select from game.active_accounts'),
  ).toEqual([]);

  const pages = [await game.view('days')];
  while (pages.at(-1).next) pages.push(await game.view(`days&before=${pages.at(-1).next}`));
  const days = pages.flatMap((page) => page.days);
  expect([pages.length, days.length, new Set(days.map(({ day }) => day)).size]).toEqual([
    5, 121, 121,
  ]);
  expect(days.at(-1)).toMatchObject({ stakes: 1, active_collectors: 1 });
  expect(await game.view('days&before=1999-01-01')).toEqual({ days: [], next: null });
  expect(await game.asDeveloper('admin?view=days&before=2030-02-30')).toEqual(
    refusal(400, 'bad_request'),
  );
});

test('holders are ranked by the power of their staked parents alone', async () => {
  const game = await createOperatedGame();
  expect(await game.view('holders')).toEqual({ holders: [], owners: 0, power: 0 });
  for (const name of 'abcdefghij') await stake(await game.player(`small${name}`, holding(common)));
  await stake(await game.player('landlord', holding(LAND_TEMPLATES.mythic)));
  const whale = await game.player('whale', holding(mythic, rare, mythic));
  await stake(whale, whale.ids.slice(0, 2));

  const { holders, ...all } = await game.view('holders');
  expect([all, holders.length]).toEqual([{ owners: 11, power: 5600 }, 10]);
  expect(holders[0]).toEqual({ owner: 'whale', parents: 2, power: 3600 });
});
