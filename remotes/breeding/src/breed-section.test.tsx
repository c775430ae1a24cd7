import { CodedError } from '@bananas/domain/errors';
import { CHILD_TEMPLATES, PASS_TEMPLATE } from '@bananas/domain/templates';
import { createTestHost } from '@bananas/host/test-host';
import { cleanup, render, screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';
import { BreedSection } from './breed-section';
import { breedJson } from './test-support/finished-breed';

afterEach(cleanup);

const PARENTS = (['mythic', 'rare', 'common'] as const).map((rarity, place) => ({
  asset_id: String(103 - place),
  owner: 'alice',
  is_burnable: true,
  transferred_at_block: '1',
  schema: { schema_name: 'banana' },
  template: { template_id: CHILD_TEMPLATES[rarity], immutable_data: {} },
  data: { name: 'Banana' },
}));
const UNPAID = {
  ...breedJson(),
  step: 'sign',
  payment_tx: null,
  outcome: null,
  rarity: null,
  template_id: null,
  tx: null,
  asset_id: null,
  proof: null,
};
const PAID = { ...UNPAID, step: 'payment', payment_tx: 'aa', seconds_left: 170 };
const NOTHING = { ...PAID, step: 'done', outcome: 'nothing', seconds_left: null };

function refuse(code, message) {
  throw new CodedError(code, message);
}

/** `pay` is the mint function, and sets `server.order` as it goes. */
function open({ balance = 5000, passes = 1, tokenExists = true, pay = (_server) => ({}) } = {}) {
  vi.stubGlobal('fetch', async (address) => {
    const { pathname, searchParams } = new URL(address);
    if (pathname.endsWith('get_currency_balance'))
      return Response.json([`${balance}.00000000 BANANAS`]);
    if (pathname.endsWith('get_table_rows')) {
      const rows = tokenExists
        ? [{ supply: '1.0 BANANAS', max_supply: '1.0 BANANAS', issuer: 'bob' }]
        : [];
      return Response.json({ rows, more: false, next_key: '' });
    }
    const count =
      searchParams.get('template_id') === String(PASS_TEMPLATE) ? passes : PARENTS.length;
    return Response.json({ success: true, data: pathname.endsWith('_count') ? count : PARENTS });
  });
  const server = { order: UNPAID };
  const to_sign = { account: 'bananastoken', name: 'transfer', authorization: [], data: {} };
  const orders = ({ body }) => {
    if (body.action === 'list') return { orders: [], next: null };
    return server.order
      ? { ...server.order, order: server.order, to_sign }
      : refuse('unreachable', 'Down');
  };
  const host = createTestHost({
    account: 'alice',
    functions: { orders, 'mint-banana': () => pay(server) },
  });
  render(<BreedSection />, { wrapper: host.wrapper });
  return host;
}

async function press(...names) {
  for (const name of names) await userEvent.click(await screen.findByRole('button', { name }));
}
const mint = () => press(/#101/, /#102/, 'Mint Child (Edge)');

test('the odds and fee follow the last two choices, with the true chance of nothing', async () => {
  open();
  await press(/#103/, /#102/, /#101/);
  const odds = within(screen.getByRole('list', { name: 'Chance of each result' }));
  expect(
    odds.getAllByRole('listitem').map((line) => line.textContent.replace(/\s+/g, ' ')),
  ).toEqual([
    'Rare 70% of mints 38.5%',
    'Uncommon 25% of mints 13.75%',
    'Common 5% of mints 2.75%',
    'Nothing 45%',
  ]);
  expect(screen.getByText(/^Fee:/).textContent).toBe('Fee: 500 BANANAS, burned');
});

test('one parent is not enough', async () => {
  const host = open();
  await press(/#101/, 'Mint Child (Edge)');
  expect(host.toasts).toEqual([{ kind: 'error', message: 'Select exactly 2 parents' }]);
});

test.each([
  [{ passes: 0 }, { message: 'Breed Pass required (not consumed)' }],
  [
    { balance: 499 },
    { description: expect.stringContaining('takes 500 and your wallet holds 499') },
  ],
  [{ tokenExists: false }, { description: 'Token BANANAS not found on bananastoken' }],
])('with %o it says why before any order or signature', async (state, toast) => {
  const host = open(state);
  await mint();
  await expect.poll(() => host.toasts).toMatchObject([toast]);
  expect(host.signed).toEqual([]);
  expect(host.calls.filter(({ body }) => body.action === 'open')).toEqual([]);
});

test('a breed that mints nothing says so once', async () => {
  const host = open({
    pay: (server) => ({ ...(server.order = NOTHING), status: 'done', order: NOTHING }),
  });
  await mint();
  await within(await screen.findByRole('dialog')).findByText('No mint this time. Try again!');
  expect(host.toasts).toEqual([{ kind: 'info', message: 'No mint this time. Try again!' }]);
});

test('a payment that arrived although its call failed is pending, with the time left', async () => {
  const host = open({
    pay(server) {
      server.order = PAID;
      refuse('unreachable', 'Failed to send a request');
    },
  });
  await mint();
  expect((await screen.findByRole('timer')).textContent).toMatch(/^About 2m \d+s left$/);
  expect(screen.getByRole('listitem', { current: 'step' }).textContent).toBe('Payment final');
  expect(host.toasts).toEqual([]);
});

test('a payment whose fate is unknown is not called a failure', async () => {
  const host = open({
    pay(server) {
      server.order = undefined;
      refuse('unreachable', 'Failed to send a request');
    },
  });
  await mint();
  await expect
    .poll(() => host.toasts)
    .toMatchObject([{ kind: 'info', message: expect.stringContaining('may or may not') }]);
});
