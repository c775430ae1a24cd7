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

async function memosOfBob({ world, connection }, hosts = connection.hosts) {
  const query = { account: 'bob', after: 0, filter: `${world.tokenContract}:transfer` };
  const memos = [];
  for await (const page of actionPages({ ...connection, hosts, now: world.clock.real }, query)) {
    memos.push(...page.map(({ data }) => data.memo));
  }
  return memos;
}

test.each(['history_host_stalled', 'history_host_partial', 'history_host_gap'])(
  'with %s, the other host is read',
  async (fault) => {
    const setting = testWorld();
    const { world, pass } = setting;
    world.transferTokens('alice', 'bob', 1n, 'before');
    pass(5);
    world.faults.set({ [fault]: true });
    world.transferTokens('alice', 'bob', 1n, 'after');
    pass(20);
    expect(await memosOfBob(setting)).toEqual(['before', 'after']);
  },
);

test.each([
  ['history_host_stalled', 'history_behind'],
  ['history_host_partial', 'history_partial'],
])('with %s and no other host, it fails with %s', async (fault, code) => {
  const setting = testWorld();
  setting.world.faults.set({ [fault]: true });
  setting.pass(20);
  await expect(memosOfBob(setting, setting.connection.hosts.slice(0, 1))).rejects.toMatchObject({
    code,
  });
});
