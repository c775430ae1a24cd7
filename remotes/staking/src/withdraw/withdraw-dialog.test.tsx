import { bananas } from '@bananas/domain/amount';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { button, openPanel, refusal } from '../test-support/game';

async function openDialog(balance: bigint) {
  const panel = await openPanel([], balance);
  fireEvent.click(button('Withdraw'));
  const dialog = within(screen.getByRole('dialog'));
  const type = (value: string) =>
    fireEvent.change(dialog.getByLabelText('Amount'), { target: { value } });
  const submit = dialog.getByRole<HTMLButtonElement>('button', { name: 'Withdraw' });
  return { ...panel, dialog, type, submit };
}

describe('WithdrawDialog', () => {
  it('cannot be opened with an empty balance', async () => {
    await openPanel([]);
    expect(button('Withdraw').disabled).toBe(true);
  });

  it('withdraws the balance to the last unit with Max', async () => {
    const { host, sent, submit } = await openDialog(9_007_199_254_740_993n);
    fireEvent.click(button('Max'));
    fireEvent.click(submit);
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
    expect(sent('withdraw')).toMatchObject([{ waxTo: 'alice', amount: '90071992.54740993' }]);
    expect(host.toasts).toEqual([{ kind: 'success', message: 'Withdraw sent. Txid: f00d' }]);
  });

  it('says why an amount cannot be sent', async () => {
    const { dialog, type, submit } = await openDialog(bananas(2000));
    for (const [text, problem] of [
      ['1,234', 'could mean 1234 or 1.234'],
      ['2000.00000001', 'balance is only 2,000'],
      ['0,5', 'smallest withdrawal is 1'],
    ] as const) {
      type(text);
      expect(dialog.getByRole('alert').textContent).toContain(problem);
      expect(submit.disabled).toBe(true);
    }
    type(' 1,234.5 ');
    expect(dialog.getByText('alice receives 1,234.5 BANANAS.')).toBeDefined();
    expect(submit.disabled).toBe(false);
  });

  it('shows a refusal, and takes another try under a new request_id', async () => {
    const { game, sent, dialog, type, submit } = await openDialog(bananas(10));
    game.withdraw = () => Promise.reject(refusal(503, 'withdrawals_paused', 'Paused for now.'));
    type('5');
    fireEvent.click(submit);
    await waitFor(() => dialog.getByText('Paused for now.'));
    fireEvent.click(submit);
    await waitFor(() => expect(sent('withdraw')).toHaveLength(2));
    expect(new Set(sent('withdraw').map(({ request_id }) => request_id)).size).toBe(2);
  });

  it('closes on a queued withdrawal, and tells its transaction when it is out', async () => {
    const { game, host, type, submit } = await openDialog(bananas(10));
    const sent = game.withdraw;
    game.withdraw = () => ({ status: 'pending', notice: 'The treasury is being refilled.' });
    type('5');
    fireEvent.click(submit);
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());

    game.withdraw = sent;
    await waitFor(() =>
      expect(host.toasts).toMatchObject([
        { kind: 'info', description: 'The treasury is being refilled.' },
        { kind: 'success', message: 'Withdraw sent. Txid: f00d' },
      ]),
    );
  });

  it('never calls a lost reply a failure, and allows no second withdrawal meanwhile', async () => {
    const { game, host, dialog, type, submit } = await openDialog(bananas(10));
    const mended = game.withdraw;
    game.withdraw = () => Promise.reject(refusal(undefined, 'unreachable'));
    type('5');
    fireEvent.click(submit);
    await waitFor(() => dialog.getByText('Still waiting for an answer'));
    expect(submit.disabled).toBe(true);

    game.withdraw = mended;
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
    expect(host.toasts).toMatchObject([{ kind: 'success' }]);
  });
});
