import { bananas } from '@bananas/domain/money/amount';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { stakeListKey } from '../stakes/stake-list';
import {
  button,
  createStaker,
  figure,
  noAnswer,
  openPanel,
  renderPanel,
} from '../test-support/open-panel';

function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { open, opened };
}

/** The rest of the inventory and of the stakes waits for the gate that this returns. */
function renderFirstPages(staker: Awaited<ReturnType<typeof createStaker>>) {
  const rest = gate();
  const { world } = staker.game;
  const { fetch } = world;
  vi.spyOn(world, 'fetch').mockImplementation(async (url, init) => {
    if (url.includes('limit=500')) await rest.opened;
    return fetch(url, init);
  });
  const { network } = renderPanel(staker);
  network.beforeRequest = async ({ action, limit }) =>
    action === 'list' && !limit ? rest.opened : undefined;
  return rest;
}

const stakeButton = (id: string) => button(new RegExp(`^Stake #${id} `));

describe('StakingPanel', () => {
  it('shows a stake at once, and rolls back only the one that fails', async () => {
    const staker = await createStaker({ common: 2 });
    const [first, second] = staker.ids;
    const { network, host } = await openPanel(staker);
    const gates = { [first]: gate(), [second]: gate() };
    network.beforeRequest = async ({ nft_ids }) => nft_ids && gates[nft_ids[0]].opened;
    fireEvent.click(stakeButton(first));
    fireEvent.click(stakeButton(second));
    await waitFor(() => expect(figure('Active')).toBe('2'));
    expect(button(`Claim #${first}`).disabled).toBe(true);

    gates[second].open();
    await waitFor(() => expect(host.toasts).toHaveLength(1));
    await staker.game.db.query(`update game.features set paused = true where name = 'staking'`);
    gates[first].open();
    await waitFor(() => stakeButton(first));
    expect(figure('Active')).toBe('1');
    expect(host.toasts).toEqual([
      { kind: 'success', message: 'Staked successfully' },
      { kind: 'error', message: 'Stake failed', description: expect.stringContaining('paused') },
    ]);
  });

  it('offers the NFTs that are surely unstaked before every stake has loaded', async () => {
    const staker = await createStaker({ common: 100 });
    await staker.stake(staker.ids.slice(39, 99));
    staker.game.advanceDays(1);
    const { network } = renderPanel(staker);
    const rest = gate();
    network.beforeRequest = async ({ limit }) => (limit ? undefined : rest.opened);
    await waitFor(() => stakeButton(staker.ids[99]));
    expect(button('Stake All (40+)').disabled).toBe(true);

    expect([figure('Pending'), figure('Rate')]).toEqual([
      expect.stringMatching(/^6,000\./),
      '6,000/day',
    ]);

    rest.open();
    await waitFor(() => expect(button('Stake All (40)').disabled).toBe(false));
  });

  it("offers a wallet's older NFTs at once when its newest are all staked", async () => {
    const staker = await createStaker({ common: 130 });
    await staker.stake(staker.ids.slice(70));
    const rest = renderFirstPages(staker);
    await waitFor(() => stakeButton(staker.ids[69]));
    expect(button('Stake All (25+)').disabled).toBe(true);

    rest.open();
    await waitFor(() => expect(button('Stake All (70)').disabled).toBe(false));
  });

  it('shows the middle of a wallet whose two ends are staked before the rest has loaded', async () => {
    const staker = await createStaker({ common: 300 });
    await staker.stake(staker.ids.filter((_, at) => at < 100 || at >= 200 || at % 2 === 0));
    const rest = renderFirstPages(staker);
    await waitFor(() => stakeButton(staker.ids[147]));
    expect(button('Stake All (23+)').disabled).toBe(true);

    rest.open();
    await waitFor(() => expect(button('Stake All (50)').disabled).toBe(false));
  });

  it('stakes all in batches with progress, and says why some were refused', async () => {
    // A common Land can earn 6,000 BANANAS in all, so this pool covers 1,060 of them.
    const staker = await createStaker({ common: 1100 }, { REWARD_POOL: String(1060 * 6000) });
    const { network, host, sent } = await openPanel(staker);
    const third = gate();
    network.beforeRequest = async () => (sent('stake').length === 3 ? third.opened : undefined);
    fireEvent.click(button('Stake All (1,100)'));
    await waitFor(() => screen.getByText('1,000 / 1,100'));

    third.open();
    await waitFor(() => button('Stake All (40)'));
    expect(sent('stake').map(({ nft_ids }) => nft_ids?.length)).toEqual([500, 500, 100]);
    expect(host.toasts).toMatchObject([{ message: 'Staked 1,060 / 1,100 NFTs' }]);
    expect(screen.getByText('40 of 1,100:').parentElement?.textContent).toContain(
      'The reward pool cannot cover',
    );
  });

  it('keeps the batches that went through when a later one fails', async () => {
    const staker = await createStaker({ common: 1100 });
    await staker.stake(staker.ids);
    staker.game.advanceDays(0.25);
    const { network, host, sent } = await openPanel(staker);
    network.beforeRequest = async ({ action }) => {
      if (action === 'claim' && sent('claim').length === 2) throw noAnswer();
    };
    fireEvent.click(button('Claim All (1,100)'));
    await waitFor(() => screen.getByText('100 of 1,100:'));
    expect(sent('claim')).toHaveLength(2);
    expect(figure('Off-chain balance')).toBe('12,500');
    expect(await staker.alice.balance()).toBe(bananas(12_500));
    // The second batch may have gone through, until the server says that it did not.
    await expect
      .poll(() => host.toasts)
      .toMatchObject([
        { kind: 'info', message: 'Not yet confirmed: Claim for 500 NFTs' },
        { kind: 'error', message: 'Claim all failed' },
      ]);
    await screen.findByText('600 of 1,100 are not claimed.');
  });

  it('empties a pending amount on Claim, and restores it when the claim fails', async () => {
    const staker = await createStaker({ common: 1 });
    await staker.stake(staker.ids);
    staker.game.advanceDays(1);
    const { network, host } = await openPanel(staker);
    const request = gate();
    network.beforeRequest = () => request.opened;
    fireEvent.click(button(`Claim #${staker.ids[0]}`));
    await waitFor(() => expect(figure('Pending')).toMatch(/^0\./));

    // With no worker for so long, the server refuses claims.
    staker.game.wait(3600);
    request.open();
    await waitFor(() => expect(figure('Pending')).toMatch(/^100\./));
    expect(host.toasts).toMatchObject([
      { kind: 'error', message: expect.stringContaining('catching up') },
    ]);
  });

  it('calls a claim whose reply is lost not yet confirmed, and then done', async () => {
    const staker = await createStaker({ common: 1 });
    await staker.stake(staker.ids);
    staker.game.advanceDays(20);
    const { network, host } = await openPanel(staker);
    network.beforeAnswer = async ({ action }) => {
      if (action === 'claim') throw noAnswer();
    };
    fireEvent.click(button(`Claim #${staker.ids[0]}`));
    await expect
      .poll(() => host.toasts)
      .toMatchObject([
        { kind: 'info', message: expect.stringMatching(/^Not yet confirmed/) },
        { kind: 'success', message: 'Claimed 2,000.000000 BANANAS' },
      ]);
    await waitFor(() => expect(figure('Off-chain balance')).toBe('2,000'));
  });

  it('shows the credit for a staked NFT that is sold, and does not offer it again', async () => {
    const staker = await createStaker({ common: 1 });
    await staker.stake(staker.ids);
    await staker.game.player('bob');
    await staker.game.run(10);
    staker.game.advanceDays(1);
    const { queries } = await openPanel(staker);
    await screen.findByText('No claims or withdrawals yet');

    staker.game.world.transferAssets('alice', 'bob', staker.ids);
    await staker.game.run(20);
    // Only the list of stakes is polled.
    await queries.refetchQueries({ queryKey: stakeListKey('alice') });
    await screen.findByText('NFT left the wallet');
    await waitFor(() =>
      expect([figure('Active'), button(/^Stake All/).textContent]).toEqual(['0', 'Stake All (0)']),
    );
  });

  it("goes by the server's clock for locks, and unstakes only what is unlocked", async () => {
    const staker = await createStaker({ common: 2 });
    const [unlocked, locked] = staker.ids;
    await staker.stake([unlocked]);
    staker.game.advanceDays(1);
    await staker.stake([locked]);
    staker.game.advanceDays(29);
    const { host } = await openPanel(staker);
    expect(button(`Unstake #${locked}`).disabled).toBe(true);
    fireEvent.click(button('Unstake All (1)'));
    await waitFor(() => expect(host.toasts).toMatchObject([{ message: 'Unstaked 1 / 1 NFTs' }]));
    await waitFor(() => expect(stakeButton(unlocked).disabled).toBe(false));
    expect(figure('Active')).toBe('1');
  });

  it('applies the All buttons to the chosen rarity', async () => {
    const staker = await createStaker({ epic: 2, rare: 1 });
    await staker.stake(staker.ids.slice(0, 1));
    staker.game.advanceDays(1);
    const { host } = await openPanel(staker);
    screen.getByRole('tab', { name: 'Rare 1' });
    fireEvent.click(screen.getByRole('radio', { name: 'Staked (1)' }));
    screen.getByRole('tab', { name: 'Rare 0' });
    fireEvent.click(screen.getByRole('tab', { name: 'Epic 1' }));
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
    const staker = await createStaker({ mythic: 30 });
    await staker.stake(staker.ids);
    const { body } = await staker.game.call('staking', { action: 'list', owner: 'alice' });
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] });
    const { sent } = await openPanel(staker);
    expect(figure('Pending')).toBe('0.0000');
    vi.advanceTimersByTime(24_000);
    await waitFor(() => expect(figure('Pending')).toBe('12.5000'));

    await vi.advanceTimersByTimeAsync(36_000);
    expect(sent('list').map(({ limit, known_version }) => [limit, known_version])).toEqual([
      [24, undefined],
      [undefined, undefined],
      [undefined, body.version],
    ]);
  });

  it('reads only the changed stake after a claim', async () => {
    const staker = await createStaker({ common: 3 });
    await staker.stake(staker.ids);
    staker.game.advanceDays(1);
    const { sent, queries } = await openPanel(staker);
    fireEvent.click(button(`Claim #${staker.ids[0]}`));
    await waitFor(() => expect(sent('list')).toHaveLength(2));
    await waitFor(() => expect(queries.isFetching()).toBe(0));
    expect(sent('list').map(({ since }) => since)).toEqual([undefined, expect.any(String)]);
    expect([figure('Active'), figure('Pending')]).toEqual(['3', expect.stringMatching(/^200\./)]);
  });

  it('offers an NFT that was staked before at its halved rate, and no rate until it knows', async () => {
    const staker = await createStaker({ mythic: 2 });
    const [used, fresh] = staker.ids;
    await staker.stake([used]);
    staker.game.advanceDays(32);
    await staker.game.run(2);
    await staker.alice.call('staking', { action: 'unstake', stake_id: '1' });

    const { network } = renderPanel(staker);
    const ages = gate();
    network.beforeRequest = async ({ action }) => (action === 'ages' ? ages.opened : undefined);
    await waitFor(() => button(`Stake #${used} for …/day …/h`));
    ages.open();
    await waitFor(() => button(`Stake #${used} for 750/day 31.25/h`));
    expect(button(`Stake #${fresh} for 1,500/day 62.5/h`).disabled).toBe(false);
    expect(screen.getAllByText('M2 · halves in 28d')).toHaveLength(1);
  });

  it('gives an NFT its halved rate as soon as it is unstaked', async () => {
    const staker = await createStaker({ mythic: 1 });
    await staker.stake(staker.ids);
    staker.game.advanceDays(61);
    await staker.game.run(2);
    await openPanel(staker);
    fireEvent.click(button('Unstake All (1)'));
    await waitFor(() => button(`Stake #${staker.ids[0]} for 375/day 15.63/h`));
  });

  it('searches and sorts both lists, and acts on a selection made across searches', async () => {
    const staker = await createStaker({ mythic: 2, common: 3 });
    const [mythic1, mythic2, common1, common2, common3] = staker.ids;
    await staker.stake([common3]);
    const { sent } = await openPanel(staker);
    const shown = () =>
      screen
        .queryAllByRole('checkbox')
        .map((box) => box.labels[0].textContent.slice('Select #'.length));
    const search = (value: string) =>
      fireEvent.change(screen.getByRole('searchbox'), { target: { value } });

    fireEvent.change(screen.getByLabelText('Order by'), { target: { value: 'rate' } });
    await waitFor(() => expect(shown()).toEqual([mythic2, mythic1, common2, common1, common3]));
    search('mythic #1');
    await waitFor(() => expect(shown()).toEqual([mythic1]));
    fireEvent.click(screen.getByLabelText(`Select #${mythic1}`));
    search('baron');
    await waitFor(() => expect(shown()).toEqual([common2, common1, common3]));
    fireEvent.click(screen.getByLabelText(`Select #${common2}`));

    fireEvent.click(button('Stake selected (2)'));
    await waitFor(() => expect(sent('stake')).toMatchObject([{ nft_ids: [mythic1, common2] }]));
    await waitFor(() => expect(screen.queryByRole('region', { name: 'Selection' })).toBeNull());
  });

  it('reads the history only once the wallet has proved its account', async () => {
    const { host } = await openPanel(await createStaker());
    host.setWallet({ hasToken: false });
    await waitFor(() => button('Show history'));
    expect(screen.queryByText('No claims or withdrawals yet')).toBeNull();
    fireEvent.click(button('Show history'));
    await waitFor(() => screen.getByText('No claims or withdrawals yet'));
  });
});
