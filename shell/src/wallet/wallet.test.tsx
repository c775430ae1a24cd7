import { developerStore, walletStore } from '@bananas/host/shell';
import { createTestHost } from '@bananas/host/test-host';
import { expect, onTestFinished, test, vi } from 'vitest';
import { wallet } from './wallet';

function restoreFrom(stored: Record<string, string>) {
  createTestHost();
  localStorage.clear();
  for (const entry of Object.entries({ walletAccount: 'alice', ...stored }))
    localStorage.setItem(...entry);
  wallet.restore();
}

test('a stored token is used until it expires', async () => {
  restoreFrom({ walletProvider: 'wcw', 'walletToken:alice': `${Date.now() + 600_000} abc` });
  expect(await wallet.token()).toBe('abc');
  restoreFrom({ walletProvider: 'wcw', 'walletToken:alice': '1 abc' });
  expect(walletStore.getState()).toMatchObject({ account: 'alice', hasToken: false });
});

test('the signed-in email is linked to the wallet, until it signs out', () => {
  restoreFrom({ walletProvider: 'anchor' });
  developerStore.setState({ status: 'signed-in', email: 'alice@example.com' }, true);
  expect(walletStore.getState().linkedEmail).toBe('alice@example.com');
  expect(localStorage.getItem('walletLinkedEmail')).toBe('alice@example.com');
  developerStore.setState({ status: 'signed-out' }, true);
  expect(localStorage.getItem('walletLinkedEmail')).toBeNull();
});

test('an unknown stored provider is named', () => {
  restoreFrom({ walletProvider: 'scatter' });
  expect(walletStore.getState()).toMatchObject({ account: null, error: 'Unsupported provider' });
});

test.each([-30, 30])('a stored token holds on a clock that is %i minutes off', async (minutes) => {
  const expiry = Date.now() + 7 * 86_400_000;
  vi.setSystemTime(Date.now() + minutes * 60_000);
  onTestFinished(() => vi.useRealTimers());
  restoreFrom({ walletProvider: 'wombat', 'walletToken:alice': `${expiry} abc` });
  expect(await wallet.token()).toBe('abc');
});

test('a damaged session disconnects at the first signature, and says so', async () => {
  await import('./wharf/wharf');
  restoreFrom({ walletProvider: 'anchor', walletSession: '{' });
  const action = { account: 'token', name: 'transfer', authorization: [], data: {} };
  await expect(wallet.sign(action)).rejects.toThrow('Anchor session missing');
  expect(walletStore.getState()).toMatchObject({
    account: null,
    error: expect.stringContaining('session missing'),
  });
});
