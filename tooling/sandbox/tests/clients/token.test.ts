import { bananas } from '@bananas/domain/money/amount';
import { testWorld } from '../../src/test-support/test-world';
import { expect, test } from 'vitest';
import { getTokenBalance, getTokenStat } from '@bananas/clients/chain/token';

const { world, connection } = testWorld();

test('a balance is in units, and zero for one who never held any', async () => {
  expect(await getTokenBalance(connection, world.tokenContract, 'alice')).toBe(bananas(100));
  expect(await getTokenBalance(connection, world.tokenContract, 'bob')).toBe(0n);
});

test('the token is found on its contract', async () => {
  const stat = await getTokenStat(connection, world.tokenContract);
  expect(stat).toMatchObject({ precision: 8, supply: bananas(80_000_100) });
});

test.each(['eosio.token', 'alice', 'nobody'])('the token is not found on %s', async (contract) => {
  expect(await getTokenStat(connection, contract)).toBeUndefined();
});
