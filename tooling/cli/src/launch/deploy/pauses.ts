import type { Queryable } from '@bananas/backend/database/database';
import { currentVersion } from '@bananas/backend/operator/write-in-order';
import { PLATFORM } from '@bananas/build/server-roots';
import { pauseSwitchOf } from '@bananas/domain/wire/operator';

const OF_PLATFORM = ['withdrawals', 'mints'];

/** Gives whether that changed the switch, which is the platform's or a feature's. */
async function setPaused(tx: Queryable, name: string, isPaused: boolean): Promise<boolean> {
  const column = pauseSwitchOf(name);
  const changed = await (OF_PLATFORM.includes(name)
    ? tx.query(`update game.controls set ${column} = $1 where ${column} <> $1 returning 1`, [
        isPaused,
      ])
    : tx.query(
        `insert into game.features as known (name, paused) values ($2, $1)
         on conflict (name) do update set paused = $1 where known.paused <> $1 returning 1`,
        [isPaused, name],
      ));
  return changed.length > 0;
}

/**
 * Stops new work until the functions fit the new tables: all of it when the platform's have changed,
 * or else that of the features whose have. `features` are those that the deployment ships.
 */
export async function pause(
  tx: Queryable,
  migrated: readonly string[],
  features: readonly string[],
): Promise<string[]> {
  await tx.query('lock table game.operator_writes in exclusive mode');
  const known = await tx.query<{ name: string }>('select name from game.features');
  const isAll = migrated.includes(PLATFORM);
  const names = isAll ? [...OF_PLATFORM, ...features, ...known.map(({ name }) => name)] : migrated;
  const paused: string[] = [];
  for (const name of new Set(names)) {
    if (name === PLATFORM || !(await setPaused(tx, name, true))) continue;
    await tx.query(
      `insert into supabase_migrations.bananas_pauses values ($1, $2, $3)
       on conflict (switch) do update set part = $2, operator_version = $3`,
      [name, isAll ? PLATFORM : name, await currentVersion(tx)],
    );
    paused.push(name);
  }
  return paused;
}

/** Resumes what these parts' deployments paused. A switch that the operator has set since is theirs. */
export async function resume(tx: Queryable, parts: readonly string[]): Promise<string[]> {
  await tx.query('lock table game.operator_writes in exclusive mode');
  const pauses = await tx.query<{ switch: string; operator_version: number }>(
    'delete from supabase_migrations.bananas_pauses where part = any($1) returning *',
    [parts],
  );
  const resumed: string[] = [];
  for (const { switch: name, operator_version } of pauses) {
    const since = await tx.query(
      'select from game.operator_writes where subject = $1 and version > $2',
      [pauseSwitchOf(name), operator_version],
    );
    if (since.length === 0 && (await setPaused(tx, name, false))) resumed.push(name);
  }
  return resumed;
}
