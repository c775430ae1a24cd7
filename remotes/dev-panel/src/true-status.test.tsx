import { CodedError } from '@bananas/domain/errors';
import { onlineManager } from '@tanstack/react-query';
import { act, cleanup, fireEvent, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { amounts, check, HEALTHY } from './test-support/healthy-views';
import { open } from './test-support/open-panel';

afterEach(() => {
  cleanup();
  vi.useRealTimers();
  onlineManager.setOnline(true);
});

const UNREACHABLE = new CodedError('unreachable', 'No network.');
const ITEM = {
  id: crypto.randomUUID(),
  kind: 'withdrawal',
  label: 'Withdrawal',
  step: 'payout',
  account: 'alice',
  ...amounts({ amount: 5 }),
  seconds_waiting: 30,
  stuck: true,
  notice: 'Out of CPU.',
  txid: null,
  signed: null,
  paused: false,
  refund: 'possible',
};
const queueOf = (...items) => ({ version: 7, items, total: items.length, refunds: [] });
const withChecks = (...checks) => ({ ...HEALTHY, checks: { ...HEALTHY.checks, checks } });
const pass = (seconds: number) => act(() => vi.advanceTimersByTimeAsync(seconds * 1000));

test("the status is the server's checks, in their words", async () => {
  open(withChecks(check('worker'), check('scores', 'The scores are late. Wait.')));
  await screen.findByText('The scores are late. Wait.');
  expect(screen.getByText('Needs your attention')).toBeDefined();
  expect(screen.getByText('scores: failing')).toBeDefined();
});

test("while the worker is silent, no other check's last result is shown as ok", async () => {
  open(withChecks(check('worker', 'Silent.'), check('treasury')));
  expect(await screen.findByText('treasury: not known')).toBeDefined();
});

test.each([
  ['Paused: mints.', { controls: { ...HEALTHY.controls, mints_paused: true } }],
  [
    /cap is used up/,
    { controls: { ...HEALTHY.controls, ...amounts({ daily_withdrawal_cap: 50 }) } },
  ],
  [/not reaching/, { checks: { ...HEALTHY.checks, webhook: { waiting: 1, error: 'HTTP 404.' } } }],
])('all is not well beside %s', async (words, change) => {
  open({ ...HEALTHY, ...change });
  await screen.findByText(words);
  expect(screen.queryByText('All is well')).toBeNull();
});

test('offline the status is not known, and a pause fails at once and is never sent later', async () => {
  const views = { ...HEALTHY };
  const host = open(views);
  await screen.findByText('All is well');
  expect(screen.getByText(/Checked \ds ago/)).toBeDefined();

  Object.assign(views, { checks: UNREACHABLE, controls: UNREACHABLE, set_controls: UNREACHABLE });
  fireEvent(window, new Event('offline'));
  await screen.findByText('Not known');
  expect(screen.getAllByRole('alert').map((alert) => alert.textContent)).toEqual([
    expect.stringMatching(/the switches.*What follows is from \ds ago/),
    expect.stringMatching(/the features.*What follows is from \ds ago/),
  ]);
  fireEvent.click(screen.getByLabelText('Pause mints'));
  await expect
    .poll(() => host.toasts)
    .toEqual([{ kind: 'error', message: expect.stringContaining('not confirmed') }]);

  Object.assign(views, HEALTHY);
  fireEvent(window, new Event('online'));
  await screen.findByText('All is well');
  expect(host.calls.filter(({ body }) => body)).toHaveLength(1);
});

test('figures that a hanging server does not renew stop counting', async () => {
  vi.useFakeTimers({ shouldAdvanceTime: true });
  const views = { ...HEALTHY };
  open(views);
  await screen.findByText('All is well');
  views.checks = new Promise(() => {});
  await pass(80);
  expect(screen.getByText('Not known')).toBeDefined();
  expect(screen.getByText(/Checked 1m 2\ds ago/)).toBeDefined();
});

test.each([
  ['error', 'Still stuck for alice: Out of CPU.', ITEM],
  ['info', 'Not sent for alice. It is paused.', { ...ITEM, paused: true }],
  [
    'info',
    'Not sent for alice. Already signed, and expired',
    { ...ITEM, signed: { expires_in: 0 } },
  ],
  ['info', 'Not refunded yet', { ...ITEM, refund: 'asked', signed: { expires_in: 9 } }],
  ['info', 'still waiting', { ...ITEM, notice: null }],
  ['success', 'not final yet', { ...ITEM, notice: null, stuck: false, txid: 'ab'.repeat(32) }],
])('Retry gives a toast of kind %s, "%s"', async (kind, words, after) => {
  const host = open({ ...HEALTHY, queue: queueOf(ITEM), retry: queueOf(after) });
  fireEvent.click(await screen.findByText('Retry'));
  await expect.poll(() => host.toasts).toEqual([{ kind, message: expect.stringContaining(words) }]);
});

test('a signed job says so in its row, at its switch and after Refund', async () => {
  const signed = { ...ITEM, notice: 'We keep trying.', signed: { expires_in: 40 } };
  const host = open({
    ...HEALTHY,
    controls: { ...HEALTHY.controls, signed: { withdrawals: 1, mints: 0 } },
    queue: queueOf(signed),
    refund: queueOf({ ...signed, refund: 'asked' }),
  });
  await screen.findByText(/^1 is already signed and can still land/);
  await screen.findByText(/^Already signed.*expires in 40s\. We keep trying/);
  fireEvent.click(screen.getByText('Refund'));
  fireEvent.click(screen.getByText('Refund 5 BANANAS'));
  await screen.findByText(/^Already signed.*40s\. It is not sent again\.$/);
  expect(host.toasts).toEqual([
    { kind: 'info', message: expect.stringMatching(/^Not refunded yet/) },
  ]);
  expect(host.calls.find(({ body }) => body)?.body).toMatchObject({ based_on: 7 });
});

test('a Resume with no answer shows that it waits, and is taken back even if it lands first', async () => {
  vi.useFakeTimers({ shouldAdvanceTime: true });
  const paused = { ...HEALTHY.controls, mints_paused: true };
  const replies = [
    new Promise(() => {}),
    new CodedError('state_changed', 'Changed.', { status: 409 }),
    { ...paused, version: 9 },
  ];
  const views = {
    ...HEALTHY,
    controls: paused,
    get set_controls() {
      return replies.shift();
    },
  };
  const host = open(views);
  const pause = await screen.findByLabelText<HTMLInputElement>('Pause mints');
  fireEvent.click(pause);
  await screen.findByText('Waiting for the server…');
  await pass(3);
  views.controls = { ...HEALTHY.controls, version: 8 };
  fireEvent.click(screen.getByText('Take it back'));
  await expect.poll(() => host.toasts).toEqual([{ kind: 'success', message: 'Taken back' }]);
  expect(host.calls.flatMap(({ body }) => body ?? [])).toMatchObject([
    { mints_paused: false, based_on: 7 },
    { mints_paused: true, based_on: 7 },
    { mints_paused: true, based_on: 8 },
  ]);
  expect(pause.checked).toBe(true);
});

test('a refund that lapsed is reported, and stays listed', async () => {
  const lapsed = { ...ITEM, outcome: 'lapsed', ended_at: '2030-01-01T00:00:00.000Z' };
  const refund = { ...queueOf(), refunds: [lapsed] };
  const host = open({ ...HEALTHY, queue: queueOf(ITEM), refund });
  fireEvent.click(await screen.findByText('Refund'));
  fireEvent.click(screen.getByText('Refund 5 BANANAS'));
  await screen.findByText('Not refunded');
  expect(host.toasts).toEqual([{ kind: 'error', message: expect.stringContaining('No refund') }]);
});

test("an account's history and the live releases follow the server", async () => {
  vi.useFakeTimers({ shouldAdvanceTime: true });
  const views = {
    ...HEALTHY,
    account: { ...amounts({ balance: 77 }), active_stakes: 0, exists: true },
    ledger: { entries: [], next: null },
    orders: { orders: [], next: null },
  };
  const host = open(views);
  fireEvent.change(await screen.findByLabelText('WAX account'), { target: { value: 'alice' } });
  fireEvent.click(screen.getByText('Look up'));
  await screen.findByText('77');

  views.account = { ...amounts({ balance: 88 }), active_stakes: 0, exists: true };
  const live = { remote: 'staking', release: 'abc', version: '1.3.0', role: 'live', share: 100 };
  const counts = { attempts: 0, failures: 0, median_ms: null, commonest_error: null };
  views.releases = { releases: [{ ...live, ...counts, failing: false }] };
  await pass(31);
  await screen.findByText('88');
  await screen.findByText('1.3.0 is live');
  expect(host.calls.filter(({ query }) => query?.view === 'ledger')).toHaveLength(2);
});

test('the charts say when the treasury and the pool run out', async () => {
  open();
  await screen.findByText('nothing left by day 100');
  expect(screen.getAllByText(/left after 360 days/).map((line) => line.textContent)).toEqual(
    ['640', '5,400', '8,640'].map((left) => `${left} left after 360 days`),
  );
});

test('a panel that is left alone makes under three calls a minute, and catches up when touched', async () => {
  vi.useFakeTimers({ shouldAdvanceTime: true });
  let calls = 0;
  const views = { ...HEALTHY };
  open(new Proxy(views, { get: (all, view) => (calls++, all[view]) }));
  await screen.findByText('All is well');
  for (let minute = 0; minute < 6; minute++) await pass(60);

  calls = 0;
  for (let minute = 0; minute < 21; minute++) await pass(60);
  expect(calls / 21).toBeLessThan(2.75);
  expect(screen.getByText('All is well')).toBeDefined();
  expect(screen.getByText(/may be 20 minutes old/)).toBeDefined();

  views.controls = { ...HEALTHY.controls, mints_paused: true };
  fireEvent.pointerMove(window);
  await screen.findByText('Paused: mints.');
});
