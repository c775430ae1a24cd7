import type { Outcome } from '@bananas/domain/wire/activity';
import { toJson } from '@bananas/domain/wire/to-json';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { requireFeatureRunning } from '../controls/controls';
import type { Queryable, Transaction } from '../database/database';
import type { Deps } from '../deps/deps';
import { Refusal } from '../errors/refusal';
import { requireNotPruned } from './prune-requests';

/** The fingerprint of a request that `activity` has said never ran. */
export const CLOSED = 'closed';

export type StoredReceipt = { item_id: string } | { state: 'done' | 'failed'; outcome: Outcome };

export interface Repeatable {
  account: string;
  /** The parsed payload. Without a `request_id` the work simply runs. */
  payload: { request_id?: string | undefined };
}

interface StoredRequest<Result> {
  fingerprint: string;
  result: Result;
}

function fingerprint({ payload }: Repeatable): string {
  return bytesToHex(sha256(utf8ToBytes(toJson(payload))));
}

/** The result that was stored under this call's id, if it was this call's. */
function replay<Result>(stored: StoredRequest<Result>, call: Repeatable): Result {
  if (stored.fingerprint === CLOSED) {
    throw new Refusal(409, 'request_closed', 'This request came too late, so it was not run.');
  }
  if (stored.fingerprint !== fingerprint(call)) {
    throw new Refusal(409, 'request_id_reused', 'This request_id belongs to another request.');
  }
  return stored.result;
}

async function storedResult<Result>(db: Queryable, call: Repeatable): Promise<Result | undefined> {
  const [stored] = await db.query<StoredRequest<Result>>(
    'select fingerprint, result from game.requests where account = $1 and request_id = $2',
    [call.account, call.payload.request_id],
  );
  return stored && replay(stored, call);
}

/** `runOnce`, whether or not the feature is paused. */
export async function writeOnce<Result extends object>(
  { db, clock }: Deps,
  call: Repeatable,
  prepare: () => Promise<(tx: Transaction) => Promise<Result>>,
  receiptOf?: (result: Result) => StoredReceipt,
): Promise<Result> {
  const { request_id: requestId } = call.payload;
  if (requestId === undefined) return db.transaction(await prepare());
  const key = [call.account, requestId];

  const earlier = await storedResult<Result>(db, call);
  if (earlier) return earlier;
  await requireNotPruned(db, call.account, requestId);

  const write = await prepare();
  return db.transaction(async (tx) => {
    // A twin that is still running holds this key, so the insert waits for it to end.
    const claimed = await tx.query(
      `insert into game.requests (account, request_id, fingerprint, created_at)
       values ($1, $2, $3, $4) on conflict do nothing returning 1`,
      [...key, fingerprint(call), new Date(clock.real())],
    );
    const twinsResult = claimed.length === 0 && (await storedResult<Result>(tx, call));
    if (twinsResult) return twinsResult;
    // Asked again now that the key is held, since the worker may have pruned it meanwhile.
    await requireNotPruned(tx, call.account, requestId);

    const result = await write(tx);
    await tx.query(
      'update game.requests set result = $3, receipt = $4 where account = $1 and request_id = $2',
      [...key, toJson(result), receiptOf ? toJson(receiptOf(result)) : null],
    );
    return result;
  });
}

/**
 * Runs a write once for each `request_id`, and replays its JSON result after that.
 * `prepare` does the network reads, then returns the part that runs in the transaction.
 * A refusal stores nothing, so the same id may be tried again. A paused feature's is refused.
 * `receiptOf` gives what `activity` tells a caller who never got the answer.
 */
export function runOnce<Result extends object>(
  deps: Deps,
  call: Repeatable,
  prepare: () => Promise<(tx: Transaction) => Promise<Result>>,
  receiptOf?: (result: Result) => StoredReceipt,
): Promise<Result> {
  return writeOnce(deps, call, () => requireFeatureRunning(deps).then(prepare), receiptOf);
}
