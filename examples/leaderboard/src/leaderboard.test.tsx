import { render, screen } from '@testing-library/react';
import { createTestHost } from 'bananas/test-host';
import { expect, test, vi } from 'vitest';
import { CollectorPage, LeaderboardPage } from './mounts';

function replyWith(json: unknown): void {
  vi.stubGlobal('fetch', async () => Response.json(json));
}

test('collectors who earn the same share a rank', async () => {
  const top = [
    { owner: 'alice', per_day_now_units: '120000000000' },
    { owner: 'bob', per_day_now_units: '120000000000' },
    { owner: 'carol', per_day_now_units: '700000000' },
  ];
  const host = createTestHost({ account: 'bob', functions: { staking: () => ({ top }) } });
  render(<LeaderboardPage />, { wrapper: host.wrapper });
  const [, ...rows] = await screen.findAllByRole('row');
  expect(rows.map((row) => [...row.children].map((cell) => cell.textContent))).toEqual([
    ['1', 'alice', '1,200'],
    ['1', 'bob (you)', '1,200'],
    ['3', 'carol', '7'],
  ]);
});

test("a collector's page charts the stakes of the account in its address", async () => {
  replyWith(['25000.00000000 BANANAS']);
  const host = createTestHost({
    params: { account: 'alice' },
    functions: { staking: () => ({ stakes: [{ rarity_key: 'Epic' }, { rarity_key: 'Epic' }] }) },
  });
  render(<CollectorPage />, { wrapper: host.wrapper });
  expect((await screen.findByText('Epic')).textContent).toBe('Epic2');
  expect(screen.getByText('25,000')).toBeDefined();
  expect(host.calls).toMatchObject([{ body: { owner: 'alice' } }]);
});

test('an address with no account in it says so, and asks nobody', () => {
  const host = createTestHost({ params: { account: 'not_an_account!' } });
  render(<CollectorPage />, { wrapper: host.wrapper });
  expect(screen.getByRole('alert').textContent).toContain('is not a WAX account');
  expect(host.calls).toEqual([]);
});
