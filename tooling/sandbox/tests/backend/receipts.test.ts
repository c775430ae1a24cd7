import { bananas } from '@bananas/domain/money/amount';
import { LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import { expect, test } from 'vitest';
import { refusal, withdraw } from '../../src/test-support/player-actions';
import { createTestGame, holding, type Player } from '../../src/test-support/test-game';

const ask = async (player: Player, ...requests: string[]) =>
  (await player.call('activity', { ids: [], requests })).body;

async function alice() {
  const game = await createTestGame();
  const player = await game.player('alice', holding(LAND_TEMPLATES.common));
  await player.credit(bananas(100));
  return { game, player };
}

test('a request that is said never to have run cannot run afterwards', async () => {
  const { player } = await alice();
  const receipt = { request_id: 'late', state: 'never_ran' };
  expect((await ask(player, 'late')).requests).toEqual([receipt]);
  expect(await withdraw(player, 5, 'late')).toEqual(refusal(409, 'request_closed'));
  expect((await ask(player, 'late')).requests).toEqual([receipt]);
  expect(await player.balance()).toBe(bananas(100));
});

test('a request that ran gives its item or its outcome, to its own account alone', async () => {
  const { game, player } = await alice();
  const { id } = (await withdraw(player, 5, 'out')).body;
  for (const request_id of ['first', 'second']) {
    await player.call('staking', {
      action: 'stake',
      owner: 'alice',
      nft_ids: player.ids,
      request_id,
    });
  }
  expect(await ask(player, 'out', 'first', 'second')).toMatchObject({
    requests: [
      { state: 'done', item_id: id },
      { state: 'done', outcome: { message: 'Staked successfully' } },
      { state: 'failed', outcome: { description: expect.stringContaining('already staked') } },
    ],
    items: [{ id, title: 'Withdraw 5 BANANAS', state: 'pending' }],
  });
  expect(await ask(await game.player('bob'), 'out')).toMatchObject({
    requests: [{ state: 'never_ran' }],
    items: [],
  });
});

test('a request that races the question about it either runs or is closed, as the answer says', async () => {
  const { player } = await alice();
  let ran = 0;
  for (let turn = 0; turn < 20; turn += 1) {
    const asking = new Promise((resolve) => setTimeout(resolve, turn)).then(() =>
      ask(player, `race ${turn}`),
    );
    const [{ status }, { requests }] = await Promise.all([
      withdraw(player, 1, `race ${turn}`),
      asking,
    ]);
    expect(requests[0].state).toBe(status === 409 ? 'never_ran' : 'done');
    ran += Number(status !== 409);
  }
  expect(await player.balance()).toBe(bananas(100 - ran));
});

test('a request that has been pruned is forgotten, not said never to have run', async () => {
  const { game, player } = await alice();
  await withdraw(player, 5, 'old');
  await game.db.query(`update game.requests set created_at = created_at - interval '40 days'`);
  await game.run(2);
  expect((await ask(player, 'old')).requests).toEqual([{ request_id: 'old', state: 'forgotten' }]);
});
