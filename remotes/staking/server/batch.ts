import { Refusal } from '@bananas/backend';

/** The ids of a call, which names one (`nft_id`) or a batch (`nft_ids`). */
export interface Batch {
  ids: readonly string[];
  single: boolean;
}

export function readBatch(field: string, one?: string, many?: readonly string[]): Batch {
  if (one !== undefined && !many) return { ids: [one], single: true };
  if (many && one === undefined) return { ids: many, single: false };
  throw new Refusal(400, 'bad_request', `Send either ${field} or ${field}s.`);
}

type Result<Fields> =
  | ({ id: string; ok: true } & Fields)
  | { id: string; ok: false; error: string; code: string };

/** One result for each id, in the order asked. A single call's refusal is the call's error. */
export function batchResults<Fields extends object>(
  { ids, single }: Batch,
  outcomeOf: (id: string) => Fields | Refusal,
): Result<Fields>[] {
  const seen = new Set<string>();
  return ids.map((id) => {
    const outcome = seen.has(id)
      ? new Refusal(400, 'repeated_id', `#${id} is in this batch more than once.`)
      : outcomeOf(id);
    seen.add(id);
    if (!(outcome instanceof Refusal)) return { id, ok: true, ...outcome };
    if (single) throw outcome;
    return { id, ok: false, error: outcome.message, code: outcome.code };
  });
}
