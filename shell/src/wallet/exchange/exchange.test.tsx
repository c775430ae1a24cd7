import { CodedError } from '@bananas/domain/errors';
import { performanceLog } from '@bananas/host';
import { createTestHost } from '@bananas/host/test-host';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { type Exchange, runExchange } from './exchange';
import { useWalletDialog } from '../dialog/dialog-store';
import { WalletDialog } from '../dialog/wallet-dialog';

function Host() {
  const { open } = useWalletDialog();
  return open && <WalletDialog open={open} />;
}

beforeEach(() => {
  createTestHost();
  vi.useFakeTimers();
  render(<Host />);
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
  ['The Cloud Wallet was closed before the request was completed', 'window was closed'],
  [
    new Error('The Cloud Wallet was closed before the request was completed'),
    'rejected in your wallet',
  ],
  [new Error('The offer from the resource provider has expired.'), 'Offer expired'],
  [{ type: 'signature_rejected', message: 'User rejected', isError: true }, 'rejected in your'],
  [{ type: 'locked', message: 'Scatter is locked', isError: true }, 'Unlock it'],
  [new CodedError('http_error', 'HTTP 503', { status: 503 }), 'server is not answering'],
  [new CodedError('chain_unreachable', 'fetching abi for token: down'), 'The WAX network'],
])('what a plugin throws becomes a sentence: %s', async (thrown, sentence) => {
  await act(() =>
    expect(runExchange('transaction', () => Promise.reject(thrown))).rejects.toThrow(sentence),
  );
  expect(title()).toBe('Transaction Error');
  expect(screen.getByRole('alert').textContent).toContain(sentence);
});

test.each([
  [new TypeError('Failed to fetch'), 'Failed to fetch'],
  [new Error('HTTP 503 at https://node.test/v1'), 'HTTP 503 at https://node.test/v1'],
  [Object.assign(new Error('connect refused'), { code: 'ECONNREFUSED' }), 'connect refused'],
  [{}, 'No reason given'],
  [undefined, 'No reason given'],
])('raw text goes to the log, and never to the screen: %s', async (thrown, raw) => {
  await act(() => runExchange('transaction', () => Promise.reject(thrown)).catch(() => {}));
  expect(screen.getByRole('alert').textContent).toMatch(/^Your wallet could not finish [^:{]+$/);
  expect(performanceLog.read()).toMatchObject([{ category: 'wallet', message: raw }]);
});

test.each([
  ['login', 'Login Failed', 'The login was rejected'],
  ['proof', 'Verification Failed', 'The request was rejected'],
] as const)('a refused %s is not a Transaction Error', async (purpose, heading, sentence) => {
  const refuse = () => Promise.reject(new Error('The request was cancelled from Anchor.'));
  await act(() => expect(runExchange(purpose, refuse)).rejects.toThrow(sentence));
  expect(title()).toBe(heading);
});
