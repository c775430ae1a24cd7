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

function open(roulette = (_call) => DRAW, account = 'alice') {
  const host = createTestHost({ account, functions: { 'russian-roulette': roulette } });
  render(<RouletteSection />, { wrapper: host.wrapper });
  return host;
}

const press = async (name) => userEvent.click(await screen.findByRole('button', { name }));

async function spin() {
  await press('Burn Random Tokens');
  const dialog = await screen.findByRole('dialog');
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
  expect(host.calls.map(({ body }) => body)).toEqual([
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

test('a burn that gets no answer is asked after with the same signature and request id', async () => {
  const host = open(({ body }) => {
    if (!body.signed) return DRAW;
    if (host.calls.length === 2) throw new CodedError('unreachable', 'Failed to send a request');
    return { status: 'done', txid: 'ab', burned_amount: 12.5, burned_amount_units: '1250000000' };
  });
  await spin();
  await press('Burn it');
  await screen.findByText('12.5 BANANAS went up in smoke');
  expect(host.calls[2].body).toEqual(host.calls[1].body);
  expect(host.signed).toEqual([DRAW.to_sign]);
  expect(host.toasts).toEqual([
    { kind: 'success', message: 'Tokens Burned!', description: 'Success! Burned 12.5 BANANAS' },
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
