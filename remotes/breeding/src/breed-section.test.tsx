import { CodedError } from '@bananas/domain/errors';
import { RARITIES } from '@bananas/domain/nfts/rarity';
import { CHILD_TEMPLATES, PASS_TEMPLATE } from '@bananas/domain/nfts/templates';
import { FIRST_RULES } from '@bananas/domain/rules/first-rules';
import { toRulesAnswer } from '@bananas/domain/rules/rules-answer';
import { NO_MINT } from '@bananas/domain/wire/order';
import { createTestHost } from '@bananas/host/test-host';
import { cleanup, render, screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';
import { offerOf } from '../contract/breeding-rules';
import { BreedSection } from './breed-section';
import { breedJson } from './test-support/finished-breed';
// Loaded ahead, so that no test's wait includes compiling them.
import './orders/order-list';
import './picker/parent-picker';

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
const FIRST = { ...FIRST_RULES, version: 1 };
const DEARER = { ...FIRST, version: 2, breed_fees: { ...FIRST.breed_fees, rare: 700 } };
const PAIR = { rarityA: 'common', rarityB: 'rare' } as const;
const UNPAID = {
  ...breedJson(),
  rules: offerOf(FIRST, PAIR),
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
function open({
  balance = 5000,
  passes = 1,
  tokenExists = true,
  rules = () => FIRST,
  opened = UNPAID,
  quantity = '500.00000000 BANANAS',
  pay = (_server) => ({}),
  room = () => RARITIES,
  hasPass = () => false,
  listed = [],
} = {}) {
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
  const server = { order: opened };
  const to_sign = {
    account: 'bananastoken',
    name: 'transfer',
    authorization: [],
    data: { quantity },
  };
  const orders = ({ body }) => {
    if (body.action === 'pass') return { pass: null };
    if (body.action === 'list') return { orders: listed, next: null };
    if (body.rules_version < rules().version) refuse('rules_changed', 'The fee is 700.');
    return server.order
      ? { ...server.order, order: server.order, to_sign, has_pass: !body.another && hasPass() }
      : refuse('unreachable', 'Down');
  };
  const activity = ({ body }) => {
    const detail = server.order ?? refuse('unreachable', 'Down');
    const state = detail.step === 'done' ? 'done' : 'pending';
    const outcome = state === 'done' ? { message: NO_MINT, tone: 'info' } : undefined;
    const item = {
      ...detail,
      id: detail.order_id,
      title: 'Breed',
      state,
      outcome,
      txid: null,
      detail,
    };
    const isPaid = detail.step !== 'sign';
    const requests = body.requests.map((request_id) =>
      isPaid ? { request_id, state: 'done', item_id: item.id } : { request_id, state: 'never_ran' },
    );
    return { items: isPaid ? [item] : [], requests, poll_after_ms: 50 };
  };
  const host = createTestHost({
    account: 'alice',
    functions: {
      orders,
      activity,
      rules: () => toRulesAnswer(rules()),
      staking: () => ({ room_for_parents: room() }),
      'mint-banana': () => pay(server),
      'mint-breed-pass': () => pay(server),
    },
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

test('until the rules are known it shows no fee, odds or cooldown, and sells nothing', async () => {
  let isDown = true;
  open({ rules: () => (isDown ? refuse('unreachable', 'Down') : DEARER) });
  await press(/#101/, /#102/);
  expect(screen.getByText(/^Fee:/).textContent).toBe('Fee: … BANANAS, burned');
  expect(screen.getByText('Cooldown').nextSibling.textContent).toBe('…');
  expect(screen.queryByText(/Mint chance/)).toBeNull();
  expect(screen.getByRole('button', { name: 'Mint Child (Edge)' }).disabled).toBe(true);

  isDown = false;
  await userEvent.click((await screen.findAllByRole('button', { name: 'Retry' }))[0]);
  await screen.findByRole('cell', { name: '700' });
  expect(screen.getByText(/^Fee:/).textContent).toBe('Fee: 700 BANANAS, burned');
});

test('a fee that changed behind the page is not signed for, and the page then shows it', async () => {
  let rules = FIRST;
  const host = open({ rules: () => rules });
  await screen.findByRole('cell', { name: '500' });
  rules = DEARER;
  await mint();
  await expect.poll(() => screen.getByText(/^Fee:/).textContent).toBe('Fee: 700 BANANAS, burned');
  expect(host.toasts).toMatchObject([{ description: 'The fee is 700.' }]);
  expect(host.signed).toEqual([]);
});

test.each([
  ['asks for more', { quantity: '3000.00000000 BANANAS' }],
  ['has other odds', { opened: { ...UNPAID, rules: { ...UNPAID.rules, chances: [] } } }],
])('an order that %s than the page showed is not signed', async (_, state) => {
  const host = open(state);
  await mint();
  await expect
    .poll(() => host.toasts)
    .toMatchObject([{ description: expect.stringContaining('than this page showed') }]);
  expect(host.signed).toEqual([]);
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
  expect(host.calls.filter(({ body }) => body?.action === 'open')).toEqual([]);
});

test('a breed that mints nothing says so once', async () => {
  const host = open({
    pay: (server) => ({ ...(server.order = NOTHING), status: 'done', order: NOTHING }),
  });
  await mint();
  await within(await screen.findByRole('dialog', { name: 'Your Breed' })).findByText(
    'No mint this time. Try again!',
  );
  await expect
    .poll(() => host.toasts)
    .toEqual([{ kind: 'info', message: 'No mint this time. Try again!' }]);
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
  expect(host.toasts.filter(({ kind }) => kind !== 'info')).toEqual([]);
});

test('a payment whose fate is unknown is not called a failure until the server says so', async () => {
  let backend;
  const host = open({
    pay(server) {
      backend = Object.assign(server, { order: undefined });
      refuse('unreachable', 'Failed to send a request');
    },
  });
  await mint();
  const dialog = within(await screen.findByRole('dialog', { name: 'Your Breed' }));
  await dialog.findByText('Not yet confirmed');
  expect(dialog.queryByText(/You can close this/)).toBeNull();
  expect(host.toasts).toMatchObject([{ kind: 'info' }]);

  backend.order = UNPAID;
  window.dispatchEvent(new Event('online'));
  await dialog.findByText(/It did not reach the server\. If your wallet sent a payment by itself/);
  expect(host.toasts[1]).toMatchObject({
    kind: 'error',
    message: 'Breed #1 with #2 was interrupted',
  });
});

const PASS_SALE = {
  balance: 20_000,
  passes: 0,
  quantity: '8000.00000000 BANANAS',
  opened: { ...UNPAID, kind: 'pass', terms: null, rules: offerOf(FIRST, null) },
};
const buyPass = () => press(/^Buy Breed Pass/);

test('signing again for a pass asks first, when one has come meanwhile', async () => {
  let hasPass = false;
  const host = open({ ...PASS_SALE, hasPass: () => hasPass, pay: () => refuse('busy', 'Busy.') });
  await buyPass();
  const again = await screen.findByRole('button', { name: 'Sign again' });
  hasPass = true;
  await userEvent.click(again);
  await screen.findByText('You have one');
  expect(host.signed).toHaveLength(1);
  await press('Buy another anyway');
  await expect.poll(() => host.signed).toHaveLength(2);
});

test('signing again for a breed orders that breed, also after a pass from the same list', async () => {
  const listed = [PASS_SALE.opened, { ...UNPAID, order_id: crypto.randomUUID() }];
  const host = open({ ...PASS_SALE, listed, pay: () => refuse('busy', 'Busy.') });
  const ordered = () =>
    host.calls.filter(({ body }) => body?.action === 'open').map(({ body }) => body.kind);
  const [pass, breed] = await screen.findAllByRole('button', { name: 'View' });
  await userEvent.click(pass);
  await press('Sign again');
  await expect.poll(() => host.toasts.at(-1)?.message).toBe('Buy a Breed Pass was interrupted');
  await press('Close');
  await userEvent.click(breed);
  await press('Sign again');
  await expect.poll(ordered).toEqual(['pass', 'breed']);
});

test.each([
  ['A child could not be staked now', mint, { room: () => ['mythic'] }],
  ['A child could not be staked now', buyPass, { ...PASS_SALE, room: () => [] }],
  ['A child that is Rare could not be staked now', mint, { room: () => ['common', 'uncommon'] }],
  ['We could not check that a child can be staked', mint, { room: () => refuse('down', 'Down') }],
  ['We could not check that a child can be staked', buyPass, { ...PASS_SALE, room: () => null }],
])('"%s" comes before any order or signature (%#)', async (title, buy, state) => {
  const host = open(state);
  await buy();
  await within(await screen.findByRole('dialog', { name: 'Before you pay' })).findByText(title);
  expect(host.calls.filter(({ body }) => body?.action === 'open')).toEqual([]);
  expect(host.signed).toEqual([]);
  await press('Pay anyway');
  await expect.poll(() => host.signed).toHaveLength(1);
});
