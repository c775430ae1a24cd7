import { bananas } from '@bananas/domain/amount';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { button, figure, lands, openPanel, refusal, renderPanel } from '../test-support/game';

function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { open, opened };
}

describe('StakingPanel', () => {
  it('shows a stake at once, and rolls back only the one that fails', async () => {
    const { game, host } = await openPanel(lands(2));
    const answer = gate();
    game.beforeWrite = async ({ nft_ids }) => {
      await answer.opened;
      if (nft_ids?.includes('1')) throw refusal(503, 'staking_paused', 'Staking is paused.');
    };
    fireEvent.click(button(/^Stake #1 /));
    fireEvent.click(button(/^Stake #2 /));
    await waitFor(() => expect(figure('Active')).toBe('2'));
    expect(button('Claim #1').disabled).toBe(true);

    answer.open();
    await waitFor(() => button(/^Stake #1 /));
    expect(figure('Active')).toBe('1');
    expect(host.toasts).toEqual(
      expect.arrayContaining([
        { kind: 'error', message: 'Stake failed', description: 'Staking is paused.' },
        { kind: 'success', message: 'Staked successfully' },
      ]),
    );
  });

  it('offers the NFTs that are surely unstaked before every stake has loaded', async () => {
    // #100 is unstaked, #99 to #40 are staked, and the rest are not.
    const wallet = lands(100).map(({ id }) =>
      Number(id) >= 40 && id !== '100' ? { id, daysStaked: 1 } : { id },
    );
    const { game } = renderPanel(wallet);
    const rest = gate();
    game.beforeList = async ({ limit }) => (limit ? undefined : rest.opened);
    await waitFor(() => button(/^Stake #100 /));
    expect(button('Stake All (1+)').disabled).toBe(true);

    rest.open();
    await waitFor(() => expect(button('Stake All (40)').disabled).toBe(false));
  });

  it('stakes all in batches with progress, and says why some were refused', async () => {
    const { game, host, sent } = await openPanel(lands(1100));
    const third = gate();
    game.beforeWrite = async () => (sent('stake').length === 3 ? third.opened : undefined);
    game.refuse = (id) =>
      Number(id) > 1060 ? { code: 'pool_full', error: `No room for #${id}.` } : undefined;
    fireEvent.click(button('Stake All (1,100)'));
    await waitFor(() => screen.getByText('1,000 / 1,100'));

    third.open();
    await waitFor(() => button('Stake All (40)'));
    expect(sent('stake').map(({ nft_ids }) => nft_ids?.length)).toEqual([500, 500, 100]);
    expect(host.toasts).toMatchObject([{ message: 'Staked 1060 / 1100 NFTs' }]);
    expect(screen.getByText('40 of 1,100:').parentElement?.textContent).toContain('No room');
  });

  it('keeps the batches that went through when a later one fails', async () => {
    const { game, host, sent } = await openPanel(
      lands(1100, { daysStaked: 1, pending: bananas(1) }),
    );
    game.beforeWrite = async () => {
      if (sent('claim').length === 2) throw refusal(undefined, 'unreachable');
    };
    fireEvent.click(button('Claim All (1,100)'));
    await waitFor(() => screen.getByText('600 of 1,100:'));
    expect(sent('claim')).toHaveLength(2);
    expect(figure('Off-chain balance')).toBe('500');
    expect(host.toasts).toMatchObject([
      { message: 'Claimed 500.000000 BANANAS from 500 / 1100 stakes' },
    ]);
  });

  it('empties a pending amount on Claim, and restores it when the claim fails', async () => {
    const { game, host } = await openPanel(lands(1, { daysStaked: 1, pending: bananas(100) }));
    const answer = gate();
    game.beforeWrite = async () => {
      await answer.opened;
      throw refusal(503, 'index_behind', 'We are catching up.');
    };
    fireEvent.click(button('Claim #1'));
    await waitFor(() => expect(figure('Pending')).toMatch(/^0\./));

    answer.open();
    await waitFor(() => expect(figure('Pending')).toMatch(/^100\./));
    expect(host.toasts).toEqual([{ kind: 'error', message: 'We are catching up.' }]);
  });

  it("goes by the server's clock for locks, and unstakes only what is unlocked", async () => {
    const { host, sent } = await openPanel([
      { id: '2', daysStaked: 29 },
      { id: '1', daysStaked: 30 },
    ]);
    expect(button('Unstake #2').disabled).toBe(true);
    fireEvent.click(button('Unstake All (1)'));
    await waitFor(() => expect(host.toasts).toMatchObject([{ message: 'Unstaked 1 / 1 NFTs' }]));
    expect(sent('unstake')).toMatchObject([{ stake_ids: ['1'] }]);
    expect(button(/^Stake #1 /).disabled).toBe(false);
  });

  it('applies the All buttons to the chosen rarity', async () => {
    const { host } = await openPanel([
      { id: '3', rarity: 'epic' },
      { id: '2', rarity: 'rare' },
      { id: '1', rarity: 'epic', daysStaked: 1, pending: bananas(5) },
    ]);
    fireEvent.click(screen.getByRole('tab', { name: 'Epic 2' }));
    await waitFor(() => [button('Stake All (1)'), button('Claim All (1)')]);
    fireEvent.click(screen.getByRole('tab', { name: 'Mythic 0' }));
    await waitFor(() => fireEvent.click(button('Stake All (0)')));
    fireEvent.click(button('Claim All (0)'));
    expect(host.toasts.map(({ message }) => message)).toEqual([
      'No stakeable NFTs for this filter',
      'No pending rewards to claim',
    ]);
  });

  it('ticks between polls, which ask only whether the list has changed', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] });
    const { sent } = await openPanel(lands(30, { rarity: 'mythic', daysStaked: 1 }));
    expect(figure('Pending')).toBe('0.0000');
    vi.advanceTimersByTime(24_000);
    await waitFor(() => expect(figure('Pending')).toBe('12.5000'));

    await vi.advanceTimersByTimeAsync(6000);
    expect(sent('list').map(({ limit, known_version }) => [limit, known_version])).toEqual([
      [24, undefined],
      [undefined, undefined],
      [undefined, '0'],
    ]);
  });

  it('reads the history only once the wallet has proved its account', async () => {
    const { host } = await openPanel([]);
    host.setWallet({ hasToken: false });
    await waitFor(() => button('Show history'));
    expect(screen.queryByText('No claims or withdrawals yet')).toBeNull();
    fireEvent.click(button('Show history'));
    await waitFor(() => screen.getByText('No claims or withdrawals yet'));
  });
});
