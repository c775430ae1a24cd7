import { testWorld } from '../../src/test-support/test-world';
import { expect, test } from 'vitest';
import { actionPages } from '@bananas/clients/history/action-pages';

test('each action from a time on comes once, also when a block spans pages and is a year old', async () => {
  const { world, connection, pass } = testWorld();
  world.transferTokens('alice', 'bob', 1n, 'too early');
  pass(1);
  const after = world.clock.real() + 500;
  const memos = ['a', 'b', 'c', 'd', 'e'];
  for (const memo of memos) world.transferTokens('alice', 'bob', 1n, memo);
  pass(365 * 86_400);

  for (const [from, expected] of [
    [after, memos],
    [0, ['too early', ...memos]],
  ]) {
    const seen = [];
    const query = {
      account: 'bob',
      after: from,
      filter: `${world.tokenContract}:transfer`,
      pageSize: 2,
    };
    for await (const page of actionPages(connection, query)) seen.push(...page);
    expect(seen.map(({ data }) => data.memo)).toEqual(expected);
  }
});
