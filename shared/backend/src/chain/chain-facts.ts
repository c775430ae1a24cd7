import { toJson } from '@bananas/domain/wire/to-json';
import type { Queryable } from '../database/database';
import type { Deps } from '../deps/deps';

/** Something read from the chain. `readAt` is from before the request, so it is at least that new. */
export interface Fact<Value> {
  value: Value;
  readAt: number;
}

export async function findFact<Value>(
  db: Queryable,
  key: string,
): Promise<Fact<Value> | undefined> {
  const [row] = await db.query<{ value: Value; read_at: Date }>(
    'select value, read_at from game.chain_facts where key = $1',
    [key],
  );
  return row && { value: row.value, readAt: row.read_at.getTime() };
}

export async function saveFact(db: Queryable, key: string, fact: Fact<unknown>): Promise<void> {
  await db.query(
    `insert into game.chain_facts as kept (key, value, read_at) values ($1, $2, $3)
     on conflict (key) do update set value = $2, read_at = $3 where kept.read_at <= $3`,
    [key, toJson(fact.value), new Date(fact.readAt)],
  );
}

interface FactSource<Value> {
  key: string;
  read: () => Promise<Value>;
  /** How many milliseconds to cache this value. 0 has the next call read it again. */
  keepFor: (value: Value) => number;
}

/** Reads through the database, since a hosted function remembers nothing between calls. */
export async function readFact<Value>(
  { db, clock }: Deps,
  { key, read, keepFor }: FactSource<Value>,
): Promise<Fact<Value>> {
  const kept = await findFact<Value>(db, key);
  const readAt = clock.real();
  if (kept && readAt - kept.readAt < keepFor(kept.value)) return kept;

  const fact = { value: await read(), readAt };
  if (keepFor(fact.value) > 0) await saveFact(db, key, fact);
  return fact;
}
