/**
 * Runs one statement. On every driver `numeric` comes back as a bigint, `bigint` as a number and
 * `timestamptz` as a Date. Pass JSON as text.
 */
export interface Queryable {
  query<Row = unknown>(text: string, params?: readonly unknown[]): Promise<Row[]>;
}

export interface Transaction extends Queryable {
  /** Runs several statements, without parameters. */
  script(text: string): Promise<unknown>;
}

export interface Database extends Queryable {
  /** Commits when `work` resolves. Inside it use only its argument, and wait on no network. */
  transaction<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

const INT8 = 20;
const NUMERIC = 1700;

export const COLUMN_PARSERS: Record<number, (text: string) => unknown> = {
  [INT8]: Number,
  [NUMERIC]: BigInt,
};

/** For a statement that always gives a row. */
export async function queryOne<Row>(
  db: Queryable,
  text: string,
  params?: readonly unknown[],
): Promise<Row> {
  const [row] = await db.query<Row>(text, params);
  if (row === undefined) throw new Error(`No row came back from: ${text}`);
  return row;
}
