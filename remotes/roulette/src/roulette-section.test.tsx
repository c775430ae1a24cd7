import { CodedError } from '@bananas/domain/errors';
import { createTestHost } from '@bananas/host/test-host';
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { afterEach, expect, test } from 'vitest';
import { RouletteSection } from './roulette-section';

afterEach(cleanup);

const DRAW = {
  draw_id: 'draw-1',
  drawn: { type: 'token', amount: 12.5, amount_units: '1250000000' },
  to_sign: { account: 'bananastoken', name: 'transfer', authorization: [], data: {} },
};

const BURN = {
  id: 'draw-1',
  kind: 'burn',
  title: 'Burn 12.5 BANANAS',
  txid: 'ab',
  notice: null,
  seconds_left: 160,
  created_at: '2030-01-01T00:00:00.000Z',
  detail: DRAW.drawn,
};

function open(
  roulette = (_call) => DRAW,
  account = 'alice',
  burn = { state: 'done', outcome: { message: 'Tokens Burned!' } },
) {
  const activity = ({ body: { ids, requests } }) => ({
    items: ids.length + requests.length > 0 ? [{ ...BURN, ...burn }] : [],
    requests: requests.map((request_id) => ({ request_id, state: 'done', item_id: BURN.id })),
    poll_after_ms: 20,
  });
  const host = createTestHost({ account, functions: { 'russian-roulette': roulette, activity } });
  render(<RouletteSection />, { wrapper: host.wrapper });
  return host;
}

const press = async (name) => userEvent.click(await screen.findByRole('button', { name }));

async function spin() {
  await press('Burn Random Tokens');
  const dialog = await screen.findByRole('dialog', { name: 'Token Roulette' });
  expect(screen.queryByRole('button', { name: 'Burn it' })).toBeNull();
  fireEvent.animationEnd(dialog.querySelector('[data-spinning]'));
  await screen.findByText('The wheel landed on 12.5 BANANAS');
}

test('without a wallet neither game can be played', () => {
  open(undefined, '');
  const buttons = screen.getAllByRole('button', { name: /^Burn Random/ });
  expect(buttons.map((button) => button.disabled)).toEqual([true, true]);
});

test('a maximum is read as people type it, or refused with the reason', async () => {
  const host = open();
  const field = screen.getByLabelText('Most BANANAS to risk');
  fireEvent.change(field, { target: { value: '1,234' } });
  await press('Burn Random Tokens');
  expect(screen.getByRole('alert').textContent).toContain('could mean');

  fireEvent.change(field, { target: { value: ' 1,234.5 ' } });
  await spin();
  expect(host.calls.flatMap(({ name, body }) => (name === 'activity' ? [] : body))).toEqual([
    { type: 'token', account: 'alice', max: '1234.50000000' },
  ]);
});

test('walking away signs nothing', async () => {
  const host = open();
  await spin();
  await press('Walk away');
  await expect.poll(() => screen.queryByRole('dialog')).toBeNull();
  expect(host.signed).toEqual([]);
});

test('a burn whose reply is a 504 is not yet confirmed, and then done', async () => {
  const host = open(({ body }) => {
    if (body.signed) throw new CodedError('http_error', 'Gateway Timeout', { status: 504 });
    return DRAW;
  });
  await spin();
  await press('Burn it');
  await screen.findByText('12.5 BANANAS went up in smoke');
  expect(host.signed).toEqual([DRAW.to_sign]);
  expect(host.toasts).toMatchObject([
    { kind: 'info', message: 'Not yet confirmed: Burn 12.5 BANANAS' },
    { kind: 'success', message: 'Tokens Burned!' },
  ]);
});

test('a burn is pending until it is final, and one that was dropped is never called burned', async () => {
  const burn = { state: 'pending' };
  const host = open(({ body }) => (body.signed ? { status: 'pending' } : DRAW), 'alice', burn);
  await spin();
  await press('Burn it');
  await screen.findByText('Waiting for the burn to be final');
  await press('Hide');
  expect(host.toasts).toEqual([]);

  Object.assign(burn, { state: 'failed', notice: 'This draw has expired.' });
  await expect
    .poll(() => host.toasts)
    .toEqual([
      {
        kind: 'error',
        message: 'Burn failed',
        description:
          'This draw has expired. Nothing was burned, unless your wallet sent the burn by itself.',
      },
    ]);
});

test.each([
  ['no_nfts', 'No NFTs found', 'No NFTs found'],
  ['not_authorised', 'Authorised accounts only.', 'Burn failed'],
])('the refusal %s gets its toast', async (code, text, message) => {
  const host = open(() => {
    throw new CodedError(code, text);
  });
  await press('Burn Random NFT');
  await expect.poll(() => host.toasts).toMatchObject([{ kind: 'error', message }]);
});
