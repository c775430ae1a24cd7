import { type Database, queryOne } from '@bananas/backend/database/database';
import { migrate } from '@bananas/backend/database/migrate';
import { findMigrations } from '@bananas/build/server-files';

/** Changes with any change to a table, index, view, function, constraint or trigger. */
const SHAPE = `
  with own as (select oid, xmin from pg_class where relnamespace = to_regnamespace('game'))
  select md5(string_agg(concat(oid, ':', xmin), ',' order by oid, xmin::text)) as shape from (
    table own
    union all select attrelid, xmin from pg_attribute where attrelid in (select oid from own)
    union all select oid, xmin from pg_trigger where tgrelid in (select oid from own)
    union all select oid, xmin from pg_proc where pronamespace = to_regnamespace('game')
    union all select oid, xmin from pg_constraint where connamespace = to_regnamespace('game')
  ) as parts`;

/** A script that puts every table and sequence back as it is now. */
async function writeRestore(db: Database): Promise<string> {
  const parts = await db.query<{ name: string; kind: string }>(
    `select oid::regclass::text as name, relkind::text as kind from pg_class
     where relnamespace = 'game'::regnamespace and relkind in ('r', 'S')`,
  );
  const steps = ['set local session_replication_role = replica'];
  for (const { name, kind } of parts) {
    const step =
      kind === 'S'
        ? `select format('select setval(%L, %s, %L)', '${name}', last_value, is_called) as sql from ${name}`
        : `select 'delete from ${name}' || case when count(*) > 0 then format(
             '; insert into ${name} overriding system value select * from json_populate_recordset(null::${name}, %L)',
             json_agg(rows)) else '' end as sql from ${name} as rows`;
    steps.push((await queryOne<{ sql: string }>(db, step)).sql);
  }
  return [...steps, 'update game.controls set installed_at = now()'].join(';\n');
}

const migrated = new WeakMap<Database, { shape: string; restore: string }>();

/**
 * Leaves the database as the migrations do. They take ten times as long as putting their rows back,
 * so they run again only after a test has changed the schema.
 */
export async function resetSchema(db: Database): Promise<void> {
  const readShape = async () => (await queryOne<{ shape: string }>(db, SHAPE)).shape;
  const known = migrated.get(db);
  if (known && known.shape === (await readShape())) {
    await db.transaction((tx) => tx.script(known.restore));
    return;
  }
  await db.transaction((tx) =>
    tx.script('drop schema if exists game, supabase_migrations cascade'),
  );
  await migrate(db, findMigrations());
  migrated.set(db, { shape: await readShape(), restore: await writeRestore(db) });
}
