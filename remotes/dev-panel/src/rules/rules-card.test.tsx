import { CodedError } from '@bananas/domain/errors';
import { FIRST_RULES } from '@bananas/domain/rules/first-rules';
import { createTestHost } from '@bananas/host/test-host';
import { createOperatedGame } from '@bananas/sandbox/test-support/operated-game';
import { cleanup, fireEvent, render, screen, within } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { RulesCard } from './rules-card';

afterEach(cleanup);

async function open() {
  const game = await createOperatedGame();
  const network = { losesAnswers: false };
  const real = (name) => async (call) => {
    const { status, body } = await game.asDeveloper(name, call.body);
    if (network.losesAnswers && call.body) throw new CodedError('unreachable', 'No answer.');
    if (status >= 400) throw new CodedError(body.code, body.error, { status });
    return body;
  };
  const functions = { rules: real('rules'), 'admin-rules': real('admin-rules') };
  const host = createTestHost({ developer: 'dev@bananas.test', functions });
  render(<RulesCard />, { wrapper: host.wrapper });
  await screen.findByText('Version 1 is in force.');
  return { game, host, network, inForce: async () => (await game.call('rules', undefined)).body };
}

function preview(typed: Record<string, string>) {
  for (const [label, value] of Object.entries(typed)) {
    fireEvent.change(screen.getByLabelText(label), { target: { value } });
  }
  fireEvent.click(screen.getByText('Preview the change'));
}

const confirm = async () => fireEvent.click(await screen.findByText('Put version 2 in force'));

test('a change is previewed, and is in force only once it is confirmed', async () => {
  const { host, inForce } = await open();
  preview({
    'Mythic fee': ' 3 000 ',
    'Uncommon share of uncommon children': '100%',
    'Uncommon share of common children': '',
  });
  const rows = within(await screen.findByRole('dialog')).getAllByRole('row');
  expect(rows.slice(1).map((row) => [...row.children].map((cell) => cell.textContent))).toEqual([
    ['Mythic fee', '1,800 BANANAS', '3,000 BANANAS'],
    ['Uncommon odds', '45% mint (uncommon 80%, common 20%)', '45% mint (uncommon 100%)'],
  ]);
  expect(screen.getByRole('dialog').textContent).toMatch(
    /3,000 BANANAS in 5\.6 days.*1,800 BANANAS in 3\.4 days/,
  );
  expect((await inForce()).version).toBe(1);

  await confirm();
  await screen.findByText('Version 2 is in force.');
  expect((await inForce()).breed_fees.mythic).toBe(3000);
  expect(host.toasts).toMatchObject([{ kind: 'success' }]);
});

test('each fault is named, and what was typed stays', async () => {
  await open();
  preview({ 'Rare share of rare children': '75', 'Breed Pass price': '9,000', 'Epic fee': 'x' });
  expect(screen.getAllByRole('listitem').map((item) => item.textContent)).toEqual([
    'Breed Pass price: 9,000 could mean 9000 or 9.000. Type the one that you mean.',
    'Epic fee: must be a number, 0 or more',
    'Rare children’s shares: must add up to 100, not 105',
  ]);

  fireEvent.click(screen.getByText('Discard'));
  preview({ 'Breed Pass template': '#5' });
  await screen.findByText(/Template 5, given for the Breed Pass, is not on chain/);
  expect(screen.getByLabelText<HTMLInputElement>('Breed Pass template').value).toBe('#5');
});

test('a lost answer is called neither done nor failed, and a repeat adds no second version', async () => {
  const { host, network, inForce } = await open();
  preview({ 'Cooldown in hours': '1,5' });
  await screen.findByRole('dialog');
  network.losesAnswers = true;
  await confirm();
  await screen.findByText('Not known whether the rules changed');
  expect(host.toasts).toEqual([]);

  network.losesAnswers = false;
  await confirm();
  await expect.poll(() => host.toasts).toMatchObject([{ kind: 'success' }]);
  expect(await inForce()).toMatchObject({ version: 2, cooldown_hours: 1.5 });
});

test('a preview that another change overtook is refused, and only the developer may change', async () => {
  const { game, inForce } = await open();
  preview({ 'Mythic fee': '3000' });
  await screen.findByRole('dialog');
  const other = { action: 'set', based_on: 1, rules: { ...FIRST_RULES, pass_price: 1 } };
  expect((await game.call('admin-rules', other)).status).toBe(401);
  await game.asDeveloper('admin-rules', other);

  await confirm();
  await screen.findByText(/Version 1 is not the one in force/);
  await screen.findByText('Version 2 is in force.');
  expect(await inForce()).toMatchObject({ pass_price: 1, breed_fees: { mythic: 1800 } });
});
