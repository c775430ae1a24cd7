import { testWorld } from '../../src/test-support/test-world';
import { expect, test } from 'vitest';
import { getTransaction } from '@bananas/clients/history/get-transaction';

test('a transaction is found with its block, and is undefined when unexecuted or a 404', async () => {
  const { world, connection, pay, pass } = testWorld();
  const { id, block } = world.push([pay('alice', 'bob', 1)]);
  expect(await getTransaction(connection, id)).toBeUndefined();
  pass(1);
  expect(await getTransaction(connection, id)).toMatchObject({
    block,
    actions: [{ data: { to: 'bob' } }],
  });
  world.faults.set({ history_404: true });
  expect(await getTransaction(connection, id)).toBeUndefined();
});
