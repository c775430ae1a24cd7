import { migrate } from '@bananas/backend/database/migrate';
import { findMigrations } from '@bananas/build/server-files';
import { findOwners, readFeatureSources } from '@bananas/build/table-owners';
import { expect, test } from 'vitest';
import { openPglite } from '../../src/database/open-pglite';

const OBJECTS = `
  select relname as name, case relkind when 'r' then 'table' else 'view' end as kind,
    obj_description(oid) as note,
    array(
      select concat_ws(' ', attname, format_type(atttypid, atttypmod), case when attnotnull then 'not null' end,
        'default ' || pg_get_expr(adbin, adrelid))
      from pg_attribute left join pg_attrdef on (adrelid, adnum) = (attrelid, attnum)
      where attrelid = pg_class.oid and attnum > 0 and not attisdropped order by attnum
    ) || array(
      select pg_get_constraintdef(oid) from pg_constraint where conrelid = pg_class.oid and contype <> 'n' order by 1
    ) || array(
      select regexp_replace(pg_get_indexdef(indexrelid), '^CREATE (.*INDEX) .* USING btree', '\\1') from pg_index
      where indrelid = pg_class.oid and indexrelid not in (select conindid from pg_constraint) order by 1
    ) || array(
      select 'TRIGGER ' || tgname from pg_trigger where tgrelid = pg_class.oid and not tgisinternal order by 1
    ) as lines
  from pg_class where relnamespace = 'game'::regnamespace and relkind in ('r', 'v')
  union all
  select proname, 'function', obj_description(oid),
    array['(' || pg_get_function_arguments(oid) || ')', 'returns ' || pg_get_function_result(oid)]
  from pg_proc where pronamespace = 'game'::regnamespace
  order by 1`;

const INTRO = `# Schema

The \`game\` schema after every migration: the platform's part, and that of each feature that publishes
something. A feature's SQL may use its own part, and what another has marked **Published**. Each migration's comments say what its columns mean.

This page is generated. After a new migration, run \`npm run docs\`.
`;

// Always on PGlite, since Postgres's versions word their definitions differently.
test('docs/reference/schema.md shows today’s schema', async () => {
  const db = await openPglite();
  await migrate(db, findMigrations());
  const objects = await db.query(OBJECTS).finally(() => db.close());
  const { owners, published } = findOwners(readFeatureSources());
  const sections = [
    ...new Set(['platform', ...[...published].map((name) => String(owners.get(name))).toSorted()]),
  ].map((owner) => {
    const own = objects.filter(({ name }) => owners.get(name) === owner);
    const entries = own.map(({ name, kind, note, lines }) =>
      [
        `### ${kind} ${name}`,
        note?.replace('Published.', '**Published.**'),
        ['```text', ...lines, '```'].join('\n'),
      ]
        .filter(Boolean)
        .join('\n\n'),
    );
    return `\n## ${owner}\n\n${entries.join('\n\n')}\n`;
  });
  expect(objects.filter(({ name }) => !owners.has(name))).toEqual([]);
  await expect(INTRO + sections.join('')).toMatchFileSnapshot(
    '../../../../docs/reference/schema.md',
  );
});
