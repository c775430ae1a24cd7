import { bananas } from '@bananas/domain/money/amount';
import { cleanup, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { button, createStaker, noAnswer, openPanel, renderPanel } from '../test-support/open-panel';

const FINAL = { kind: 'success', message: 'Withdraw successful' };
const SENT = { kind: 'info', message: expect.stringMatching(/^Withdraw sent. Txid: \w{64}$/) };

async function openDialog(balance: bigint) {
  const staker = await createStaker({}, { MIN_WITHDRAWAL: '1' });
  await staker.alice.credit(balance);
  const panel = await openPanel(staker);
  fireEvent.click(button('Withdraw'));
  const dialog = within(screen.getByRole('dialog'));
  const type = (value: string) =>
    fireEvent.change(dialog.getByLabelText('Amount'), { target: { value } });
  const submit = dialog.getByRole<HTMLButtonElement>('button', { name: 'Withdraw' });
  return { ...staker, ...panel, dialog, type, submit };
}

const closed = () => expect.poll(() => screen.queryByRole('dialog')).toBeNull();
const lose = async () => Promise.reject(noAnswer());

describe('WithdrawDialog', () => {
  it('cannot be opened with an empty balance', async () => {
    await openPanel(await createStaker());
    expect(button('Withdraw').disabled).toBe(true);
  });

  it('withdraws the balance to the last unit with Max', async () => {
    const { alice, sent, submit } = await openDialog(9_007_199_254_740_993n);
    fireEvent.click(button('Max'));
    fireEvent.click(submit);
    await closed();
    expect(sent('withdraw')[0]).toMatchObject({ waxTo: 'alice', amount: '90071992.54740993' });
    expect(await alice.balance()).toBe(0n);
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
    const { game, host, sent, dialog, type, submit } = await openDialog(bananas(10));
    await game.db.query('update game.controls set withdrawals_paused = true');
    type('5');
    fireEvent.click(submit);
    await waitFor(() => dialog.getByText(/^Withdrawals are paused/));

    await game.db.query('update game.controls set withdrawals_paused = false');
    fireEvent.click(submit);
    await closed();
    expect(host.toasts).toMatchObject([{ kind: 'error' }, SENT]);
    expect(new Set(sent('withdraw').map(({ request_id }) => request_id)).size).toBe(2);
  });

  it('closes on a queued withdrawal, and says when it is final', async () => {
    const { game, host, type, submit } = await openDialog(bananas(10));
    game.world.faults.set({ chain_down: true });
    type('5');
    fireEvent.click(submit);
    await closed();

    game.world.faults.clear();
    await game.run(60, 10);
    await waitFor(
      () =>
        expect(host.toasts).toMatchObject([
          { kind: 'info', description: expect.stringContaining('WAX is not answering') },
          FINAL,
        ]),
      { timeout: 20_000 },
    );
  });

  it('never calls a lost reply a failure, and allows no second withdrawal meanwhile', async () => {
    const { alice, network, host, dialog, type, submit } = await openDialog(bananas(10));
    network.beforeAnswer = async ({ amount }) => {
      if (amount) throw noAnswer();
    };
    type('5');
    fireEvent.click(submit);
    await waitFor(() => dialog.getByText('Still waiting for an answer'));
    expect(submit.disabled).toBe(true);

    network.beforeAnswer = async () => {};
    await closed();
    expect(host.toasts).toMatchObject([
      { kind: 'info', message: 'Not yet confirmed: Withdraw 5 BANANAS' },
    ]);
    expect(await alice.balance()).toBe(bananas(5));
  });

  it('takes a second withdrawal only by choice while the first is unconfirmed', async () => {
    const { network, dialog, type, submit } = await openDialog(bananas(10));
    network.beforeRequest = lose;
    type('5');
    fireEvent.click(submit);
    await waitFor(() => dialog.getByText('Still waiting for an answer'));
    fireEvent.click(button('Hide'));

    fireEvent.click(button('Withdraw'));
    const again = within(screen.getByRole('dialog'));
    fireEvent.change(again.getByLabelText('Amount'), { target: { value: '5' } });
    expect(again.getByText('Withdraw 5 BANANAS')).toBeDefined();
    expect(again.getByRole('button', { name: 'Withdraw' }).disabled).toBe(true);
    fireEvent.click(again.getByLabelText('Send another as well'));
    expect(again.getByRole('button', { name: 'Withdraw' }).disabled).toBe(false);
  });

  it('finishes an unanswered withdrawal after a reload, once', async () => {
    const { network, dialog, type, submit, ...staker } = await openDialog(bananas(10));
    network.beforeRequest = lose;
    type('5');
    fireEvent.click(submit);
    await waitFor(() => dialog.getByText('Still waiting for an answer'));

    cleanup();
    const { host } = renderPanel(staker, { keepStorage: true });
    await expect.poll(() => staker.alice.balance()).toBe(bananas(5));
    await staker.game.run(20);
    await expect.poll(() => host.toasts).toMatchObject([FINAL]);
    expect(staker.game.world.balanceOf('alice')).toBe(bananas(5));
  });

  it('tells of the refund of a withdrawal that was sent and then lost', async () => {
    const { game, alice, host, type, submit } = await openDialog(bananas(10));
    game.world.faults.set({ drop_broadcast: true });
    type('5');
    fireEvent.click(submit);
    await closed();
    await game.db.query('update game.jobs set refund_asked = true');
    await game.run(120, 10);
    await expect
      .poll(() => host.toasts)
      .toMatchObject([SENT, { kind: 'error', message: 'Withdrawal of 5 BANANAS refunded' }]);
    expect(await alice.balance()).toBe(bananas(10));
  });
});
