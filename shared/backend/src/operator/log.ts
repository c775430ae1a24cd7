import type { LogAnswer } from '@bananas/domain/wire/operator';
import type * as v from 'valibot';
import type { Queryable } from '../database/database';
import type { Deps } from '../deps/deps';

const PAGE = 50;

export interface LoggedAction {
  /** One word, such as `switch`. */
  kind: string;
  /** A sentence for the owner. */
  text: string;
}

/** Call it in the transaction that does the thing, so that the log has all that happened and no more. */
export async function logAction(
  tx: Queryable,
  { clock, operator }: Deps,
  { kind, text }: LoggedAction,
): Promise<void> {
  await tx.query('insert into game.operator_log (at, who, kind, text) values ($1, $2, $3, $4)', [
    new Date(clock.real()),
    operator,
    kind,
    text,
  ]);
}

/** `before` is the `next` of the page before. */
export async function readLog(
  { db }: Deps,
  before?: string,
): Promise<v.InferInput<typeof LogAnswer>> {
  const rows = await db.query<LoggedAction & { id: number; at: Date; who: string }>(
    `select * from game.operator_log where id < least($1::numeric, 9e18)::bigint
     order by id desc limit ${PAGE + 1}`,
    [before ?? null],
  );
  const actions = rows
    .slice(0, PAGE)
    .map(({ id, at, ...action }) => ({ id: String(id), at: at.toISOString(), ...action }));
  return { actions, next: rows.length > PAGE ? (actions.at(-1)?.id ?? null) : null };
}
