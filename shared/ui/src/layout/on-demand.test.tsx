import { cleanup, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';
import { dialogOnDemand } from './on-demand';

afterEach(cleanup);

const Order = ({ id }: { id: string; onClose: () => void }) => <p>Order {id}</p>;

test('a dialog whose code cannot be fetched says so, and Retry shows it whole', async () => {
  const load = vi.fn(async () => Order).mockRejectedValueOnce(new Error('Loading chunk 7 failed'));
  const Lazy = dialogOnDemand('Your order', load);
  const onClose = vi.fn();
  render(<Lazy id="42" onClose={onClose} />);

  expect((await screen.findByRole('alert')).textContent).toContain('Nothing is lost');
  await userEvent.click(screen.getByRole('button', { name: 'Retry' }));
  expect(await screen.findByText('Order 42')).toBeTruthy();
  expect(onClose).not.toHaveBeenCalled();
});

test('a preloaded dialog shows at once, with no loading state', async () => {
  const load = vi.fn(async () => Order);
  const Lazy = dialogOnDemand('Your order', load);
  Lazy.preload();
  await new Promise((resolve) => setTimeout(resolve));
  render(<Lazy id="42" onClose={() => {}} />);
  expect(screen.getByText('Order 42')).toBeTruthy();
  expect(load).toHaveBeenCalledTimes(1);
});
