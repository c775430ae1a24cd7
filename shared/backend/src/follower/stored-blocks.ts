import { toJson } from '@bananas/domain/wire/to-json';
import type { Queryable } from '../database/database';
import type { Deps } from '../deps/deps';
import type { Reading } from './readings';

/** Longer than an order stays open, since its payment is looked for from its opening on. */
const KEEP_MS = 20 * 60_000;

/** The stored readings from block `first` on, each with only those of its transactions that are in `txids`. */
export async function loadBlocks(
  db: Queryable,
  first: number,
  txids: readonly string[],
): Promise<Reading[]> {
  return db.query<Reading>(
    `select number, host, id, time,
       array(select txid from unnest(txids) as txid where txid = any($2::text[])) as "transactionIds"
     from game.blocks where number >= $1 order by number, host`,
    [first, txids],
  );
}

/** Only for final blocks. */
export async function storeBlocks({ db, clock }: Deps, blocks: readonly Reading[]): Promise<void> {
  await db.query(
    `insert into game.blocks (number, host, id, time, txids, read_at)
     select *, $2 from jsonb_to_recordset($1)
       as read (number bigint, host text, id text, time bigint, "transactionIds" text[])
     on conflict do nothing`,
    [toJson(blocks), new Date(clock.real())],
  );
}

/** Always safe: a block that is needed after all is read again. */
export async function pruneBlocks({ db, clock }: Deps): Promise<void> {
  await db.query('delete from game.blocks where read_at < $1', [new Date(clock.real() - KEEP_MS)]);
}
