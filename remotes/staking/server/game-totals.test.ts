import { RARITIES } from '@bananas/domain/nfts/rarity';
import { CHILD_TEMPLATES } from '@bananas/domain/nfts/templates';
import { stake } from '@bananas/sandbox/test-support/player-actions';
import { createTestGame, holding } from '@bananas/sandbox/test-support/test-game';
import { expect, test } from 'vitest';

test.each([
  { pool: '33000', staked: 1, room: ['uncommon'] },
  { pool: '32000', staked: 1, room: [] },
  // Parents are reserved for as a group by then, so a pool with nothing left takes more.
  { pool: '10000000', staked: 320, room: RARITIES },
])('a pool of $pool names the parents that it then takes', async ({ pool, staked, room }) => {
  const game = await createTestGame({ env: { REWARD_POOL: pool } });
  const assets = [{ template_id: CHILD_TEMPLATES.mythic, count: staked }];
  await stake(await game.player('alice', { assets }));
  const { body } = await game.call('staking', { action: 'totals' });
  expect(body.room_for_parents).toEqual(room);

  const bob = await game.player('bob', holding(...RARITIES.map((each) => CHILD_TEMPLATES[each])));
  const asked = await bob.call('staking', { action: 'stake', owner: 'bob', nft_ids: bob.ids });
  expect(RARITIES.filter((_, place) => asked.body.results[place].ok)).toEqual(room);
});
