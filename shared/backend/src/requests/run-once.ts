import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { type Queryable, toJson, type Transaction } from '../database/database';
import type { Deps } from '../deps';
import { Refusal } from '../http/refusal';

export interface Repeatable {
  account: string;
  /** The parsed payload. Without a `request_id` the work simply runs. */
  payload: { request_id?: string | undefined };
}

function fingerprint({ payload }: Repeatable): string {
  return bytesToHex(sha256(utf8ToBytes(toJson(payload))));
}

async function storedResult<Result>(db: Queryable, call: Repeatable): Promise<Result | undefined> {
  const [stored] = await db.query<{ fingerprint: string; result: Result }>(
    'select fingerprint, result from game.requests where account = $1 and request_id = $2',
    [call.account, call.payload.request_id],
  );
  if (stored && stored.fingerprint !== fingerprint(call)) {
    throw new Refusal(409, 'request_id_reused', 'This request_id belongs to another request.');
  }
  return stored?.result;
}

/**
 * Runs a write once for each `request_id`, and replays its JSON result after that.
 * `prepare` does the network reads, then returns the part that runs in the transaction.
 * A refusal stores nothing, so the same id may be tried again.
 */
export async function runOnce<Result extends object>(
  { db, clock }: Deps,
  call: Repeatable,
  prepare: () => Promise<(tx: Transaction) => Promise<Result>>,
): Promise<Result> {
  const key = [call.account, call.payload.request_id];
  if (call.payload.request_id === undefined) return db.transaction(await prepare());

  const replay = await storedResult<Result>(db, call);
  if (replay) return replay;

  const write = await prepare();
  return db.transaction(async (tx) => {
    // A twin that is still running holds this key, so the insert waits for it to end.
    const claimed = await tx.query(
      `insert into game.requests (account, request_id, fingerprint, created_at)
       values ($1, $2, $3, $4) on conflict do nothing returning 1`,
      [...key, fingerprint(call), new Date(clock.real())],
    );
    const twins = claimed.length === 0 && (await storedResult<Result>(tx, call));
    if (twins) return twins;

    const result = await write(tx);
    await tx.query('update game.requests set result = $3 where account = $1 and request_id = $2', [
      ...key,
      toJson(result),
    ]);
    return result;
  });
}
