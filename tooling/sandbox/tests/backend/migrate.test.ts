import { expect, test } from 'vitest';
import { findMigrations } from '@bananas/build/server-files';
import { postTransfers } from '@bananas/backend/ledger/ledger';
import { emptyDatabase } from '../../src/test-support/test-database';
import { migrate } from '@bananas/backend/database/migrate';

const credit = { from: '@treasury', to: 'alice', amount: 5n, kind: 'import', title: 'Gift' };
const deps = { clock: { real: () => 0, game: () => 0 }, feature: 'platform' };

test('migrating again keeps the data', async () => {
  const db = await emptyDatabase();
  await postTransfers(db, deps, [credit]);
  await migrate(db, findMigrations());
  expect(await db.query('select * from game.balances')).toEqual([
    { account: 'alice', balance: 5n },
  ]);
});

test('the ledger cannot be changed or overdrawn', async () => {
  const db = await emptyDatabase();
  await postTransfers(db, deps, [credit]);
  for (const change of [
    'update game.ledger set amount = 6',
    'delete from game.ledger',
    'truncate game.ledger',
  ]) {
    await expect(db.query(change)).rejects.toThrow('append-only');
  }
  await expect(
    postTransfers(db, deps, [{ ...credit, from: 'alice', to: '@outbox', amount: 6n }]),
  ).rejects.toThrow('balance');
});

test.each(['anon', 'authenticated'])('the %s role can read and call nothing', async (role) => {
  const db = await emptyDatabase();
  // As on Supabase: the role exists, and gets whatever is later made in `public`.
  await db.transaction((tx) =>
    tx.script(`
      do $$ begin create role ${role}; exception when duplicate_object then null; end $$;
      alter default privileges in schema public grant all on tables to ${role};
      drop schema game, supabase_migrations cascade`),
  );
  await migrate(db, findMigrations());

  const ours = `not in ('pg_catalog', 'information_schema', 'pg_toast')`;
  const objects = await db.query<{ name: string; open: boolean }>(
    `select oid::regclass::text as name,
       has_table_privilege($1, oid, 'select, insert, update, delete, truncate') as open
     from pg_class where relkind in ('r', 'v') and relnamespace::regnamespace::text ${ours}
     union all
     select oid::regproc::text, has_function_privilege($1, oid, 'execute')
     from pg_proc where pronamespace::regnamespace::text ${ours}`,
    [role],
  );
  expect(objects).toContainEqual({ name: 'game.ledger', open: false });
  expect(objects.filter(({ open }) => open)).toEqual([]);
  await expect(
    db.transaction((tx) => tx.script(`set local role ${role}; select * from game.balances`)),
  ).rejects.toThrow('permission denied');
});
