import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { type Exchange, runExchange } from './exchange';
import { WalletDialogHost } from './wallet-dialog-host';

beforeEach(() => {
  vi.useFakeTimers();
  render(<WalletDialogHost />);
});
afterEach(cleanup);

const pass = (ms: number) => act(() => vi.advanceTimersByTimeAsync(ms));
const title = () => screen.queryByRole('heading')?.textContent;

/** A request that its wallet never answers. */
async function startWaiting() {
  let exchange: Exchange;
  const outcome = runExchange('transaction', (given) => {
    exchange = given;
    return new Promise(() => {});
  }).catch((error) => error.code);
  await pass(0);
  return { exchange, outcome };
}

test('success shows for a second and a half', async () => {
  await act(() => runExchange('login', async () => {}));
  await pass(1499);
  expect(title()).toBe('Success!');
  await pass(1);
  expect(title()).toBeUndefined();
});

test('closing the dialog cancels a wallet that never answers, which then cannot reopen it', async () => {
  const { exchange, outcome } = await startWaiting();
  fireEvent.click(screen.getByRole('button', { name: 'Close' }));
  expect(await outcome).toBe('cancelled');
  act(() => exchange.show({ kind: 'popup' }));
  expect(title()).toBeUndefined();
});

test('the end of one success leaves the next request open', async () => {
  await act(() => runExchange('proof', async () => {}));
  await startWaiting();
  await pass(2000);
  expect(title()).toBe('Sign');
});

test.each([
  ['The Cloud Wallet was closed before the request was completed', 'rejected in your wallet'],
  [new Error('The offer from the resource provider has expired.'), 'Offer expired'],
  [new Error('Something new'), 'Something new'],
])('what a plugin throws becomes a sentence: %s', async (thrown, sentence) => {
  await act(() =>
    expect(runExchange('transaction', () => Promise.reject(thrown))).rejects.toThrow(sentence),
  );
  expect(title()).toBe('Transaction Error');
  expect(screen.getByRole('alert').textContent).toContain(sentence);
});
