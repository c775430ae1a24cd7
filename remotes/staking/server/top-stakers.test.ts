import { CHILD_TEMPLATES, LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import { refusal, stake } from '@bananas/sandbox/test-support/player-actions';
import { createTestGame, holding } from '@bananas/sandbox/test-support/test-game';
import { expect, test } from 'vitest';

test('stakers are ranked by what their own lists say they earn, halvings and missing NFTs included', async () => {
  const game = await createTestGame();
  const top = (limit?: unknown) => game.call('staking', { action: 'top', limit });
  expect((await top()).body).toEqual({ top: [] });

  await stake(await game.player('early', holding(LAND_TEMPLATES.mythic)));
  game.advanceDays(31);
  await stake(await game.player('late', holding(LAND_TEMPLATES.mythic)));
  const seller = await game.player(
    'seller',
    holding(CHILD_TEMPLATES.mythic, CHILD_TEMPLATES.mythic, LAND_TEMPLATES.mythic),
  );
  await stake(seller);
  await game.player('idle', holding(LAND_TEMPLATES.mythic));
  await game.db.query('update game.stakes set doubted = true where nft_id = $1', [seller.ids[0]]);

  const { top: ranked } = (await top(1000)).body;
  expect(ranked.map(({ owner, stakes }) => [owner, stakes])).toEqual([
    ['seller', 2],
    ['late', 1],
    ['early', 1],
  ]);
  for (const { owner, per_day_now_units } of ranked) {
    const { totals } = (await game.call('staking', { action: 'list', owner, limit: 1 })).body;
    expect(per_day_now_units).toBe(totals.per_day_now_units);
  }
  expect((await top(2)).body.top).toEqual(ranked.slice(0, 2));
  for (const limit of [0, 1.5, 'all'])
    expect(await top(limit)).toEqual(refusal(400, 'bad_request'));

  game.advanceDays(3700);
  expect((await top()).body.top.map(({ per_day_now }) => per_day_now)).toEqual([0, 0, 0]);
});
