import type { Queryable, Transaction } from '@bananas/backend/database/database';
import { type Applied, hasTable, readApplied } from '@bananas/backend/database/migrate';
import { PLATFORM } from '@bananas/build/server-roots';
import type { Part } from './parts';

// What deployments tell each other is kept beside the lists of migrations, and outside the game.

const TABLES = `
  create table if not exists supabase_migrations.bananas_parts (
    name text primary key,
    version text not null,
    finished text,
    platform text,
    functions text[] not null
  );
  create table if not exists supabase_migrations.bananas_pauses (
    switch text primary key,
    part text not null,
    operator_version integer not null
  )`;

export interface DeployedPart {
  name: string;
  /** That of its tables. */
  version: string;
  /** The last version whose functions were all in place too. */
  finished: string | null;
  /** The platform's range that it declared, if it was deployed alone. */
  platform: string | null;
  /** Each that it may have on the project. */
  functions: string[];
}

export interface ProjectState {
  parts: DeployedPart[];
  applied: Applied[];
  /** The names of all functions on the project. */
  functions: string[];
  /** The parts whose deployment has paused something, and not yet resumed it. */
  pausing: string[];
}

/** A game that was deployed by hand, or by version 1.0.0, has only its tables to show for it. */
async function inferPlatform(db: Queryable): Promise<DeployedPart[]> {
  if (!(await hasTable(db, 'game.controls'))) return [];
  const version = (await hasTable(db, 'game.features')) ? '2.0.0' : '1.0.0';
  return [{ name: PLATFORM, version, finished: version, platform: null, functions: [] }];
}

export async function readProjectState(db: Queryable, functions: string[]): Promise<ProjectState> {
  const read = async <Row>(table: string): Promise<Row[]> =>
    (await hasTable(db, table)) ? db.query(`select * from ${table}`) : [];
  const parts = await read<DeployedPart>('supabase_migrations.bananas_parts');
  if (!parts.some(({ name }) => name === PLATFORM)) parts.push(...(await inferPlatform(db)));
  const pauses = await read<{ part: string }>('supabase_migrations.bananas_pauses');
  return {
    parts,
    applied: await readApplied(db),
    functions,
    pausing: pauses.map(({ part }) => part),
  };
}

export function deployedPart({ parts }: ProjectState, name: string): DeployedPart | undefined {
  return parts.find((part) => part.name === name);
}

/** `platform` is the declared range of a feature that is deployed alone. */
export async function noteStarted(
  tx: Transaction,
  before: ProjectState,
  parts: readonly Part[],
  platform: string | null,
): Promise<void> {
  await tx.script(TABLES);
  for (const { name, version, functions } of parts) {
    const { finished = null, functions: earlier = [] } = deployedPart(before, name) ?? {};
    await tx.query(
      `insert into supabase_migrations.bananas_parts values ($1, $2, $3, $4, $5)
       on conflict (name) do update set version = $2, platform = $4, functions = $5`,
      [name, version, finished, platform, [...new Set([...earlier, ...functions])]],
    );
  }
}

export async function noteFinished(tx: Queryable, parts: readonly Part[]): Promise<void> {
  for (const { name, functions } of parts) {
    await tx.query(
      'update supabase_migrations.bananas_parts set finished = version, functions = $2 where name = $1',
      [name, functions],
    );
  }
}
