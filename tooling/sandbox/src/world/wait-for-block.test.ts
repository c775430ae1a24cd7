import { expect, test } from 'vitest';
import { createWorld } from './world';
import { tokenTransfer } from './game-actions';
import { waitForBlock, waitForPeople } from './wait-for-block';

test('what a person sent is at or below the head afterwards', async () => {
  const world = createWorld();
  world.createAccount({ name: 'alice', bananas: 1 });
  const gift = { from: 'alice', to: 'eosio.null', quantity: '1.00000000 BANANAS' };
  const { block } = world.push([tokenTransfer(world.tokenContract, gift)]);
  await waitForPeople(world);
  expect(world.chain.view().head).toBeGreaterThanOrEqual(block);
});

test("the sandbox's own transactions are in the history afterwards", async () => {
  const world = createWorld();
  world.createAccount({ name: 'alice', bananas: 1 });
  await waitForBlock(world);
  const reply = await world.fetch(`${world.chainHosts[0]}/v2/history/get_actions?account=alice`);
  expect((await reply.json()).actions).not.toEqual([]);
});
