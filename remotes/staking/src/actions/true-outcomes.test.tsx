import { bananas } from '@bananas/domain/money/amount';
import { CHILD_TEMPLATES } from '@bananas/domain/nfts/templates';
import { withdraw } from '@bananas/sandbox/test-support/player-actions';
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { BalanceCard } from '../account/balance-card';
import {
  button,
  createStaker,
  figure,
  noAnswer,
  openPanel,
  renderPanel,
} from '../test-support/open-panel';

const messages = (host) => host.toasts.map(({ message }) => message);

test('a Stake All that stops counts all that is left, until that is staked', async () => {
  const { network, sent } = await openPanel(await createStaker({ common: 1103 }));
  network.beforeRequest = async ({ action }) => {
    if (action === 'stake' && sent('stake').length === 2) throw noAnswer();
  };
  fireEvent.click(button('Stake All (1,103)'));
  await screen.findByText('603 of 1,103 are not staked.');
  fireEvent.click(screen.getAllByRole('button', { name: /^Stake #/ })[0]);
  await screen.findByText('602 of 1,103 are not staked.');
  fireEvent.click(button('Stake All (602)'));
  await screen.findByText('Nothing left to stake');
  await waitFor(() => expect(screen.queryByText(/not staked\.|Not everything/)).toBeNull());
});

test('during a Stake All the rate counts the power that it adds', async () => {
  const staker = await createStaker({ mythic: 625 }, {}, CHILD_TEMPLATES);
  const { network, host } = await openPanel(staker);
  network.beforeAnswer = () => new Promise(() => {});
  fireEvent.click(button('Stake All (625)'));
  // Twice the floor of power, so they share the whole emission and no more.
  await waitFor(() => expect(figure('Rate')).toBe('166,666.67/day'));
  expect(host.toasts).toEqual([]);
});

test('an unstake says what it credited, and its NFT comes back unselected', async () => {
  const staker = await createStaker({ common: 1 });
  const { host } = await openPanel(staker);
  fireEvent.click(screen.getByRole('checkbox', { name: `Select #${staker.ids[0]}` }));
  fireEvent.click(button('Stake selected (1)'));
  await waitFor(() => expect(messages(host)).toEqual(['Staked 1 / 1 NFTs']));
  staker.game.advanceDays(30);
  fireEvent(document, new Event('visibilitychange', { bubbles: true }));
  await screen.findByText('Unlocked');
  fireEvent.click(button(`Unstake #${staker.ids[0]}`));
  await waitFor(() => expect(host.toasts).toHaveLength(2));
  expect(host.toasts[1]).toMatchObject({
    message: 'Unstaked successfully',
    description: '3,000 BANANAS went to your off-chain balance.',
  });
  expect(screen.queryByText('1 selected')).toBeNull();
});

test('a stake whose NFT was just sold keeps its name, and no longer looks as if it earned', async () => {
  const staker = await createStaker({ common: 2 });
  await staker.stake(staker.ids);
  await staker.game.player('bob');
  staker.game.world.transferAssets('alice', 'bob', [staker.ids[0]]);
  staker.game.wait(1);
  await openPanel(staker);
  const row = (await screen.findByText('Not found in your wallet.')).closest('li');
  await waitFor(() => expect(row.textContent).toContain('Baron'));
  expect(figure('Rate')).toBe('100/day');
});

test('a stake that the index only lacks stays as it is', async () => {
  const staker = await createStaker();
  const { world } = staker.game;
  world.faults.set({ index_lag: true });
  const id = world.mint({ owner: 'alice', schema: 'banana', templateId: CHILD_TEMPLATES.rare });
  staker.game.wait(1);
  await staker.stake([id]);
  const { queries } = await openPanel(staker);
  await waitFor(() =>
    expect(queries.getQueryData(['staking', 'gone', 'alice', [id]])).toBeDefined(),
  );
  expect(button(`Unstake #${id}`)).toBeDefined();
});

test('a stack is staked whole', async () => {
  const staker = await createStaker({ common: 3, epic: 2 });
  const { sent, host } = await openPanel(staker);
  fireEvent.click(screen.getByRole('switch', { name: 'Stacks' }));
  expect(host.url().search).toBe('?stacks=on');
  fireEvent.click(await waitFor(() => button(/^Stake 3 of Baron.* 300\/day/)));
  await waitFor(() => expect(messages(host)).toEqual(['Staked 3 / 3 NFTs']));
  expect(sent('stake')[0].nft_ids).toEqual(staker.ids.slice(0, 3));
});

async function openBalanceCard() {
  const staker = await createStaker({ common: 1 });
  await staker.stake(staker.ids);
  await staker.alice.credit(bananas(50));
  staker.game.advanceDays(1);
  const panel = renderPanel(staker, { Page: BalanceCard });
  await screen.findByText('Claim and withdraw');
  return { ...staker, ...panel };
}

test('Claim and withdraw waits for a claim whose reply is lost, and then withdraws', async () => {
  const { game, network } = await openBalanceCard();
  let isDown = true;
  network.beforeAnswer = async () => (isDown ? Promise.reject(noAnswer()) : undefined);
  fireEvent.click(button('Claim and withdraw'));
  await screen.findByText(/The claim is not confirmed yet/);
  expect(game.world.balanceOf('alice')).toBe(0n);
  isDown = false;
  fireEvent(window, new Event('online'));
  await waitFor(() => expect(game.world.balanceOf('alice')).toBe(bananas(150)));
  expect(screen.queryByText('Nothing is withdrawn so far')).toBeNull();
});

test('Claim and withdraw sends the balance as it is after a withdrawal made elsewhere', async () => {
  const { game, alice, sent } = await openBalanceCard();
  await withdraw(alice, 30);
  fireEvent.click(button('Claim and withdraw'));
  await waitFor(() => expect(game.world.balanceOf('alice')).toBe(bananas(150)));
  expect(sent('withdraw')).toMatchObject([{ amount: '120.00000000' }]);
});

async function sendSlowWithdrawal() {
  const staker = await createStaker();
  await staker.alice.credit(bananas(10));
  const panel = await openPanel(staker);
  let answer;
  panel.network.beforeAnswer = async ({ amount }) => amount && new Promise((go) => (answer = go));
  fireEvent.click(button('Withdraw'));
  fireEvent.click(button('Max'));
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  fireEvent.submit(screen.getByLabelText('Amount').closest('form'));
  await expect.poll(() => answer).toBeDefined();
  return { ...panel, answer };
}

test('a withdrawal that hangs says so after ten seconds', async () => {
  const { host } = await sendSlowWithdrawal();
  expect(screen.queryByText('Still waiting for an answer')).toBeNull();
  await act(() => vi.advanceTimersByTimeAsync(10_000));
  expect(screen.getByText('Still waiting for an answer')).toBeDefined();
  expect(messages(host)).toEqual(['Not yet confirmed: Withdraw 10 BANANAS']);
});

test('the next account hears nothing of the last one’s withdrawal', async () => {
  const { host, answer } = await sendSlowWithdrawal();
  act(() => host.setWallet({ account: 'bob', hasToken: false }));
  answer();
  await expect.poll(() => localStorage.getItem(localStorage.key(0))).toContain('"received":true');
  await act(() => vi.advanceTimersByTimeAsync(100));
  expect(host.toasts).toEqual([]);
});
