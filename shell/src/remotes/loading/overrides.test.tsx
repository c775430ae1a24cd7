import { createTestHost } from '@bananas/host/test-host';
import { beforeEach, expect, test } from 'vitest';
import { readOverrides, saveOverride } from './overrides';

beforeEach(() => {
  localStorage.clear();
  createTestHost({ config: { allowRemoteOverrides: true } });
});

test("keeps a dev server's origin until it is taken back", () => {
  saveOverride('staking', ' http://localhost:4010/remote.js ');
  expect(readOverrides()).toEqual({ staking: 'http://localhost:4010' });
  saveOverride('staking', null);
  expect(readOverrides()).toEqual({});
});

test.each([
  'https://example.com',
  'http://127.0.0.1.example.com',
  'http://localhost@example.com',
  'javascript://localhost/',
  '4010',
])('refuses %s', (address) => {
  expect(() => saveOverride('staking', address)).toThrow('loopback');
});

test('ignores a stored address that is not on loopback', () => {
  localStorage.setItem('remoteOverrides', JSON.stringify({ staking: 'https://example.com' }));
  expect(readOverrides()).toEqual({});
});

test('does nothing on a site whose config does not allow it', () => {
  saveOverride('staking', 'http://127.0.0.1:4010');
  createTestHost();
  expect(readOverrides()).toEqual({});
  expect(() => saveOverride('staking', 'http://127.0.0.1:4010')).toThrow('does not allow');
});
