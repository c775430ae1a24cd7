import { CodedError } from '@bananas/domain/errors';
import { createTestHost } from '@bananas/host/test-host';
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { ScannerPage } from './scanner-page';
import { scanRow } from './test-support/scan-row';

afterEach(() => {
  cleanup();
  sessionStorage.clear();
});

function open(search = '', answer: () => unknown = () => []) {
  const functions = { 'scanner/scan/wallet': answer, 'scanner/scan/assets': answer };
  const host = createTestHost({ search, functions });
  render(<ScannerPage />, { wrapper: host.wrapper });
  return host;
}

function enter(label: string, value: string) {
  fireEvent.change(screen.getByLabelText(label), { target: { value } });
}

function press(text: string) {
  fireEvent.click(screen.getByText(text));
}

test('filtering by status starts again from the first page', async () => {
  const rows = Array.from({ length: 102 }, (_, index) =>
    scanRow(index + 1, { status: index < 51 ? 'OK' : 'Mismatch' }),
  );
  const host = open('?wallet=Alice', () => rows);
  await screen.findByText('Page 1 / 3');
  expect(host.calls[0]?.body).toEqual({
    wallet: 'alice',
    include_inactive: false,
    require_account: true,
  });

  press('Next');
  enter('Filter by status', 'Mismatch');
  expect(screen.getByText('Page 1 / 2')).toBeDefined();
  expect(screen.getByText('52')).toBeDefined();
  enter('Filter by status', 'Expired');
  expect(screen.getByText('No results')).toBeDefined();
});

test('scanning the same wallet again asks the server again', async () => {
  let days_left = 7;
  open('?wallet=alice', () => [scanRow(1, { days_left: days_left-- })]);
  await screen.findByText('7');
  press('Scan');
  expect(await screen.findByText('6')).toBeDefined();
});

test('a blank or impossible wallet is refused without a call, typed or linked', async () => {
  const host = open('?wallet=no_such');
  expect(screen.getByRole('alert').textContent).toContain('"no_such" is not a WAX account');
  enter('Wallet account', '  ');
  press('Scan');
  expect((await screen.findByRole('alert')).textContent).toBe('Enter a wallet account.');
  expect(host.calls).toEqual([]);
});

test('more than 20,000 ids are refused without a call', async () => {
  const host = open();
  press('Assets');
  enter('Asset ids', Array.from({ length: 20_001 }, (_, index) => index + 1).join(' '));
  press('Scan');
  expect((await screen.findByRole('alert')).textContent).toBe(
    'That is 20,001 ids. Scan at most 20,000 at a time.',
  );
  expect(host.calls).toEqual([]);
});

test("a failed scan toasts the server's message and has nothing to export", async () => {
  const host = open('?wallet=alice', () => Promise.reject(new Error('The index is down.')));
  await screen.findByText('Retry');
  expect(screen.getByText<HTMLButtonElement>('Export CSV').disabled).toBe(true);
  await expect.poll(() => host.toasts).toEqual([{ kind: 'error', message: 'The index is down.' }]);
});

test('what was pasted is still there after a reload, unless the address names a wallet', () => {
  open();
  press('Assets');
  enter('Asset ids', '1099511627776');
  cleanup();
  open();
  expect(screen.getByLabelText('Asset ids')).toHaveProperty('value', '1099511627776');
  cleanup();
  open('?wallet=alice');
  expect(screen.getByLabelText('Wallet account')).toHaveProperty('value', 'alice');
});

test('a wallet that does not exist is named as such', async () => {
  const error = new CodedError('wallet_not_found', 'The wallet nobody does not exist on WAX.');
  open('?wallet=nobody', () => Promise.reject(error));
  await screen.findByText('The wallet nobody does not exist on WAX.');
  expect(screen.queryByText('Retry')).toBeNull();
});

test('results that may be out of date come under a warning', async () => {
  open('?wallet=alice', () => [scanRow(1), scanRow(2, { stale: true })]);
  expect(await screen.findByText('These results may be out of date')).toBeDefined();
  expect(screen.getByText('Not known (1)')).toBeDefined();
  expect(screen.getByText('OK (1)')).toBeDefined();
});

test('an NFT that has left, and that the index cannot place, is not said to be in a wallet', async () => {
  const gone = { status: 'Mismatch', current_owner: null, whereabouts: 'moved' } as const;
  open('?wallet=alice', () => [scanRow(1, gone)]);
  expect(await screen.findByText('Moved or burned')).toBeDefined();
});
