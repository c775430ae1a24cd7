import { waitFor } from '@testing-library/react';
import { list } from '@bananas/sandbox/test-support/player-actions';
import { expect, test } from 'vitest';
import { MAX_LISTED } from '../../contract/staking';
import { createStaker, renderPanel } from '../test-support/open-panel';
import { type StakeList, stakeListKey } from './stake-list';

const COUNT = MAX_LISTED + 3;

/** One stake is real, and the others are copies of its row. */
async function createWhale() {
  const staker = await createStaker({ common: 1 });
  await staker.stake(staker.ids);
  await staker.game.db.query(
    `insert into game.stakes overriding system value
     select copy.* from game.stakes, generate_series(2, $1::int) as n,
       jsonb_populate_record(stakes, jsonb_build_object('id', n, 'nft_id', n)) as copy`,
    [COUNT],
  );
  return staker;
}

test('no list is longer than a page, and each page names the next', async () => {
  const { alice } = await createWhale();
  const first = await list(alice);
  expect([first.stakes.length, first.count, first.next]).toEqual([MAX_LISTED, COUNT, '4']);
  expect((await list(alice, { limit: 45_000 })).stakes).toHaveLength(MAX_LISTED);
  const last = await list(alice, { before: first.next, known_version: first.version });
  expect([last.stakes.map(({ id }) => id), last.next]).toEqual([['3', '2', '1'], undefined]);
  expect((await list(alice, { before: '9'.repeat(19) })).next).toBe(first.next);
});

test('the site follows the pages, and then learns what changed between them', async () => {
  const staker = await createWhale();
  const { network, queries, sent } = renderPanel(staker);
  network.beforeRequest = async (body) => {
    if (!('before' in body)) return;
    await staker.game.db.query(
      `update game.stakes set ended_at = staked_at, end_reason = 'moved' where id in (2, 100)`,
    );
  };
  const queryKey = stakeListKey('alice');
  const loaded = () => queries.getQueryData<StakeList>(queryKey)?.stakes;
  await waitFor(() => expect(loaded()?.length).toBeGreaterThan(MAX_LISTED), { timeout: 30_000 });
  await queries.refetchQueries({ queryKey });
  expect(new Set(loaded()?.map(({ id }) => id)).size).toBe(COUNT - 2);
  expect(sent('list').filter((body) => 'before' in body)).toHaveLength(1);
});
