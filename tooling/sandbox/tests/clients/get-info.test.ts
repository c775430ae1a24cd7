import { testWorld } from '../../src/test-support/test-world';
import { expect, test } from 'vitest';
import { getInfo } from '@bananas/clients/chain/get-info';

test('a node that has fallen behind is passed over, by a caller who knows the time', async () => {
  const { world, connection, pass } = testWorld();
  world.faults.set({ chain_host_behind: true });
  pass(31);
  const now = world.clock.real;
  expect((await getInfo(connection)).head.time).toBe(now() - 31_000);
  expect((await getInfo({ ...connection, now })).head.time).toBe(now());
});
