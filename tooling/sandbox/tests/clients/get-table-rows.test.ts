import { testWorld } from '../../src/test-support/test-world';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { getTableRows } from '@bananas/clients/chain/get-table-rows';

test('short pages are followed, also in the scope of a name made of digits', async () => {
  const { world, ids, connection } = testWorld({ nfts: 10 });
  world.createAccount({ name: '12345' });
  world.transferAssets('alice', '12345', ids);
  world.faults.set({ short_table_pages: true });
  const query = { code: 'atomicassets', scope: '12345', table: 'assets', limit: 8 };
  const row = v.object({ asset_id: v.string() });

  const first = await getTableRows(connection, query, row);
  const rest = await getTableRows(connection, { ...query, lowerBound: first.nextKey }, row);
  expect([first.rows.length, rest.nextKey]).toEqual([8, undefined]);
  expect([...first.rows, ...rest.rows].map(({ asset_id }) => asset_id)).toEqual(ids);
});
