import { bananas } from '@bananas/domain/money/amount';
import { LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import { FIRST_RULES } from '@bananas/domain/rules/first-rules';
import { DEVELOPER, ORDINARY_USER } from '@bananas/sandbox/supabase/project';
import { createOperatedGame } from '@bananas/sandbox/test-support/operated-game';
import { refusal, stake, withdraw } from '@bananas/sandbox/test-support/player-actions';
import { holding } from '@bananas/sandbox/test-support/test-game';
import { expect, test } from 'vitest';

const GRANT = {
  action: 'grant',
  id: 'outage-1',
  account: 'alice',
  amount: '12.5',
  reason: 'Sorry',
};

async function operated() {
  const game = await createOperatedGame();
  const alice = await game.player('alice', holding(LAND_TEMPLATES.common));
  const act = (body: object) => game.asDeveloper('admin', body);
  const logged = async () => (await game.view('log')).actions.toReversed();
  return { game, alice, act, logged, grant: (change = {}) => act({ ...GRANT, ...change }) };
}

test('a grant credits once, however often and however close together it is sent', async () => {
  const { game, alice, grant, logged } = await operated();
  const reason = `<b>Sorry</b>, it's "our" fault'); --`;
  const answers = await Promise.all([1, 2, 3, 4].map(() => grant({ reason })));
  expect(answers.filter(({ body }) => body.is_new)).toHaveLength(1);
  expect(answers.map(({ body }) => body.balance)).toEqual([12.5, 12.5, 12.5, 12.5]);

  game.world.faults.set({ chain_down: true });
  expect((await grant({ reason })).body.is_new).toBe(false);
  expect(await logged()).toHaveLength(1);
  expect((await alice.call('history', {})).body.items).toMatchObject([
    { kind: 'grant', title: reason, direction: 'in', amount: 12.5, state: 'done' },
  ]);
});

test.each([
  [{ amount: '13' }, 409, 'grant_id_reused'],
  [{ account: 'bob' }, 409, 'grant_id_reused'],
  [{ reason: 'Another' }, 409, 'grant_id_reused'],
  [{ id: 'new', account: 'nobody' }, 404, 'account_not_found'],
  [{ id: 'new', amount: '1000000000' }, 409, 'grant_not_covered'],
  [{ id: 'new', amount: '0' }, 400, 'bad_request'],
  [{ id: 'new', amount: -1 }, 400, 'bad_request'],
  [{ id: 'new', reason: ' \n\t' }, 400, 'bad_request'],
  [{ id: 'new', reason: 'x'.repeat(201) }, 400, 'bad_request'],
  [{ id: '' }, 400, 'bad_request'],
])('a second grant with %j is refused', async (change, status, code) => {
  const { game, alice, grant, logged } = await operated();
  await game.player('bob');
  await grant();
  expect(await grant(change)).toEqual(refusal(status, code));
  expect([await alice.balance(), (await logged()).length]).toEqual([12_50000000n, 1]);
});

test('only the developer grants, and not while the chain cannot say who exists', async () => {
  const { game, alice, grant } = await operated();
  expect((await alice.call('admin', GRANT)).status).toBe(401);
  expect((await game.call('admin', GRANT, await game.signIn(ORDINARY_USER))).status).toBe(403);
  game.world.faults.set({ chain_down: true });
  expect((await grant()).status).toBeGreaterThanOrEqual(500);
  expect(await alice.balance()).toBe(0n);
});

test('a look-up says whether the account exists, or that it is not known', async () => {
  const { game } = await operated();
  const exists = async (name: string) => (await game.view(`account&account=${name}`)).exists;
  expect([await exists('alice'), await exists('nobody')]).toEqual([true, false]);
  game.world.faults.set({ chain_down: true });
  expect(await exists('nobody')).toEqual({ unknown: expect.any(String) });
});

test('each feature has its budget and spending, and a late write cannot undo a newer one', async () => {
  const { game, alice, act } = await operated();
  const stake_ids = await stake(alice);
  game.advanceDays(1);
  await alice.call('staking', { action: 'claim', stake_ids });
  const { version } = await game.view('controls');
  const set = (feature: string, amount: string) =>
    act({ action: 'set_budget', feature, amount, based_on: version });

  expect((await set('roulette', '500')).body.features).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ name: 'roulette', budget: 500, credited: 0, paused: false }),
      expect.objectContaining({ name: 'staking', budget: 80_000_000, credited: 100 }),
    ]),
  );
  expect((await set('roulette', '500')).status).toBe(200);
  expect(await set('roulette', '9')).toEqual(refusal(409, 'state_changed'));
  expect(await set('staking', '9')).toEqual(refusal(409, 'budget_is_setting'));
  expect(await set('platform', '9')).toEqual(refusal(404, 'unknown_feature'));
});

test('every action is listed with who and when, and one that changed nothing is not', async () => {
  const { game, alice, act, grant, logged } = await operated();
  await grant();
  game.world.faults.set({ chain_down: true });
  await withdraw(alice, 10);
  const [{ id }] = (await game.view('queue')).items;
  const controls = { action: 'set_controls', staking_paused: true, daily_withdrawal_cap: '1000' };
  for (const action of [controls, { action: 'refund', id }]) {
    await act(action);
    await act(action);
  }
  game.world.faults.set({ chain_down: false });
  await act({ action: 'set_controls', staking_paused: false, daily_withdrawal_cap: null });
  await act({ action: 'set_budget', feature: 'roulette', amount: '5' });
  await act({ action: 'set_budget', feature: 'staking', amount: '5' });
  const rules = { ...FIRST_RULES, pass_price: 9000 };
  for (const action of ['preview', 'set', 'set']) {
    await game.asDeveloper('admin-rules', { action, based_on: 1, rules });
  }

  const actions = await logged();
  expect(actions.map(({ kind, text }) => `${kind}: ${text}`)).toEqual([
    'grant: Granted 12.5 BANANAS to alice for "Sorry" (id outage-1).',
    'switch: Paused staking.',
    'cap: Set the daily withdrawal cap to 1,000 BANANAS.',
    `refund: Asked to refund the withdrawal of alice, worth 10 BANANAS (job ${id}).`,
    'switch: Resumed staking.',
    'cap: Removed the daily withdrawal cap.',
    'budget: Changed the budget of roulette from 0 to 5 BANANAS.',
    'rules: Put version 2 of the rules in force. Breed Pass price: 8,000 BANANAS to 9,000 BANANAS.',
  ]);
  const at = new Date(game.deps.clock.real()).toISOString();
  expect(actions.at(-1)).toMatchObject({ who: DEVELOPER.email, at });
});

test('the list comes in pages that miss nothing', async () => {
  const { game } = await operated();
  for (let amount = 1; amount <= 51; amount++) await game.setBudget('roulette', bananas(amount));
  const first = await game.view('log');
  const second = await game.view(`log&before=${first.next}`);
  expect([first.actions.length, second.next]).toEqual([50, null]);
  expect(second.actions).toMatchObject([{ text: expect.stringContaining('from 0 to 1 ') }]);
});
