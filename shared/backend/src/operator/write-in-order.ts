import { type Database, type Queryable, queryOne } from '../database/database';
import { Refusal } from '../errors/refusal';

interface Write {
  /** The switches that it sets, or the job or order that it acts on. */
  subjects: readonly string[];
  /** The version of the view that the operator looked at. Without one, the write always runs. */
  basedOn: number | undefined;
  /** Whether things already stand as it asks, as after a second press. Then it is not refused. */
  isDone?: (tx: Queryable) => Promise<boolean>;
  run?: (tx: Queryable) => Promise<unknown>;
}

/** Read it before the rest of a view, so that the view is at least that new. */
export async function currentVersion(db: Queryable): Promise<number> {
  const sql = 'select coalesce(max(version), 0) as version from game.operator_writes';
  return (await queryOne<{ version: number }>(db, sql)).version;
}

/** Refuses a write if one of its subjects has been written since the operator looked. */
export function writeInOrder(db: Database, write: Write): Promise<void> {
  return db.transaction(async (tx) => {
    await tx.query('lock table game.operator_writes in exclusive mode');
    const version = await currentVersion(tx);
    const { subjects, basedOn = version } = write;
    const later = await tx.query(
      'select from game.operator_writes where subject = any($1::text[]) and version > $2::bigint',
      [subjects, basedOn],
    );
    // A version from the future was read before a restore.
    if (later.length > 0 || basedOn > version) {
      if (await write.isDone?.(tx)) return;
      const message = 'This was changed after you looked, so nothing was done. Look again first.';
      throw new Refusal(409, 'state_changed', message);
    }
    await write.run?.(tx);
    await tx.query(
      `insert into game.operator_writes select unnest($1::text[]), $2
       on conflict (subject) do update set version = $2`,
      [subjects, version + 1],
    );
  });
}
