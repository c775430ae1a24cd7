import { createTestHost } from '@bananas/host/test-host';
import { cleanup, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';
import { Tokenomics } from './tokenomics';

const amount = (name, whole) => ({ [name]: whole, [`${name}_units`]: `${whole}00000000` });
const TOTALS = {
  staked_parents: 1200,
  staked_lands: 34,
  total_power: 1_000_000,
  ...amount('pool', 80_000_000),
  ...amount('paid', 5_000),
  ...amount('reserved', 995_000),
  ...amount('pool_left', 79_000_000),
  ...amount('burned', 8_250),
  breed_cooldown_hours: 0,
  now: '2027-01-01T00:00:00.000Z',
};

afterEach(cleanup);

const show = (staking) => render(<Tokenomics />, createTestHost({ functions: { staking } }));
const figure = (label) => screen.getByText(label).nextElementSibling.textContent;

test('the supply is split 80 to 20', () => {
  show(() => TOTALS);
  expect(figure('Max supply')).toBe('100,000,000');
  expect(screen.getByRole('figure').textContent).toContain(
    '80% Staking rewards 80,000,00020% Team and development 20,000,000',
  );
});

test("the live figures are the backend's", async () => {
  show(() => TOTALS);
  await screen.findByText('1,234');
  expect(['Paid', 'Burned', 'Pool left'].map(figure)).toEqual(['5,000', '8,250', '79,000,000']);
});

test('a burned amount that the chain did not give is not shown as zero', async () => {
  show(() => ({ ...TOTALS, burned: null, burned_units: null }));
  await screen.findByText('1,234');
  expect(figure('Burned')).toBe('Unknown');
});

test('when the backend fails the chart stays, and Retry brings the figures', async () => {
  show(vi.fn().mockRejectedValueOnce(new Error('No answer')).mockReturnValue(TOTALS));
  expect((await screen.findByRole('alert')).textContent).toContain('No answer');
  expect(figure('Max supply')).toBe('100,000,000');
  await userEvent.click(screen.getByRole('button', { name: 'Retry' }));
  await screen.findByText('1,234');
});

test.each([
  [{ ...amount('balance', 900), ...amount('owed', 500), covered: true }, /treasury covers what/],
  [{ ...amount('balance', 100), ...amount('owed', 500), covered: false }, /does not cover what/],
  [null, /treasury holds is not known/],
])('collectors are told whether the treasury covers withdrawals: %#', async (treasury, words) => {
  show(() => ({ ...TOTALS, treasury }));
  expect(screen.queryByText(/Live|covers/)).toBeNull();
  await screen.findByText(words);
});
