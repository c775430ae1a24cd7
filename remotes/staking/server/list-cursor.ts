import { type Queryable, queryOne } from '@bananas/backend';
import type { Pool } from '../contract/pool';

/** What one answer to `list` had seen. */
export interface ListCursor {
  /** Changes when the database restarts or is restored, after which no earlier cursor holds. */
  epoch: string;
  /** The first transaction that had not begun, and the earlier ones that had not ended. */
  next: string;
  running: string[];
  now: number;
  rateSum: bigint;
}

const CURSOR = /^(\w{8})-(\d{1,12})-(\d{1,40})-([1-9]\d{0,18})((?:-[1-9]\d{0,18})*)$/;

/** `tx` is repeatable read, so this is the snapshot of all its statements. */
export async function takeCursor(tx: Queryable, { now, rateSum }: Pool): Promise<ListCursor> {
  const seen = await queryOne<Pick<ListCursor, 'epoch' | 'next' | 'running'>>(
    tx,
    `select left(md5(concat(extract(epoch from pg_postmaster_start_time()),
         pg_relation_filenode('game.stakes'))), 8) as epoch,
       pg_snapshot_xmax(pg_current_snapshot())::text as next,
       array(select pg_snapshot_xip(pg_current_snapshot())::text) as running`,
  );
  return { ...seen, now, rateSum };
}

export function formatCursor({ epoch, now, rateSum, next, running }: ListCursor): string {
  return [epoch, now, rateSum, next, ...running].join('-');
}

export function parseCursor(text: string): ListCursor | undefined {
  const [, epoch, now, rateSum, next, running = ''] = CURSOR.exec(text) ?? [];
  if (!epoch || !rateSum || !next) return undefined;
  const rest = { next, running: running.split('-').slice(1) };
  return { epoch, now: Number(now), rateSum: BigInt(rateSum), ...rest };
}
