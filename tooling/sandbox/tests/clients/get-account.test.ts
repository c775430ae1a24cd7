import { testWorld } from '../../src/test-support/test-world';
import { expect, test } from 'vitest';
import { getAccount } from '@bananas/clients/chain/get-account';

test('an account shows its linked actions and what it has left', async () => {
  const { world, connection } = testWorld();
  world.faults.set({ minter_out_of_ram: true });
  const { permissions, ram, cpu } = await getAccount(connection, world.minter);
  expect(permissions.at(-1).linkedActions).toEqual([
    { account: 'atomicassets', action: 'mintasset' },
  ]);
  expect([ram.available, cpu.available]).toEqual([0, cpu.max]);
});

test('an unknown account is undefined, which an outage never is', async () => {
  const { world, connection } = testWorld();
  expect(await getAccount(connection, 'nobody')).toBeUndefined();
  world.faults.set({ chain_down: true });
  await expect(getAccount(connection, 'nobody')).rejects.toThrow('HTTP 503');
});
