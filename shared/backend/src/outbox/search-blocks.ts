import { type Block, getBlock } from '@bananas/clients/chain/get-block';
import type { Connection } from '@bananas/clients/connection';
import { LANDING_BLOCKS } from '../chain/block-time';
import { withCurrentHost } from '../chain/with-current-host';
import type { Deps } from '../deps';
import type { Broadcast } from './broadcasts';

const BLOCKS_PER_SEARCH = 120;
const PARALLEL_READS = 10;
const REMEMBERED_BLOCKS = 1000;

export type Fate = { state: 'final'; block: Block } | { state: 'absent' | 'live'; block?: never };

/** Only for a block that this host holds as final. */
export async function readFinalBlock(deps: Deps, host: Connection, number: number): Promise<Block> {
  const { finalBlocks } = deps.known;
  const block = finalBlocks.get(number) ?? (await getBlock(host, number));
  if (finalBlocks.size >= REMEMBERED_BLOCKS) finalBlocks.clear();
  finalBlocks.set(number, block);
  return block;
}

async function* finalBlocksIn(
  deps: Deps,
  host: Connection,
  first: number,
  last: number,
): AsyncGenerator<Block> {
  for (let start = first; start <= last; start += PARALLEL_READS) {
    const length = Math.min(PARALLEL_READS, last - start + 1);
    yield* await Promise.all(
      Array.from({ length }, (_, i) => readFinalBlock(deps, host, start + i)),
    );
  }
}

async function search(
  deps: Deps,
  host: Connection,
  final: number,
  broadcast: Broadcast,
): Promise<Fate> {
  const { txid, block: hint, expires_at } = broadcast;
  const first = broadcast.searched_block + 1;

  if (hint !== null) {
    const lastLikely = hint + LANDING_BLOCKS;
    const likely = finalBlocksIn(deps, host, Math.max(hint, first), Math.min(lastLikely, final));
    for await (const block of likely) {
      if (block.transactionIds.includes(txid)) return { state: 'final', block };
    }
    if (final < lastLikely) return { state: 'live' };
  }

  const last = Math.min(first + BLOCKS_PER_SEARCH - 1, final);
  for await (const block of finalBlocksIn(deps, host, first, last)) {
    if (block.transactionIds.includes(txid)) return { state: 'final', block };
    if (block.time > expires_at.getTime()) return { state: 'absent' };
  }
  await deps.db.query(
    'update game.broadcasts set searched_block = $2 where txid = $1 and searched_block < $2',
    [txid, last],
  );
  return { state: 'live' };
}

/**
 * A transaction is absent only when every block that could hold it is final and has been read.
 * No history service is asked: its "not found" proves nothing.
 */
export function searchBlocks(deps: Deps, broadcast: Broadcast): Promise<Fate> {
  return withCurrentHost(deps.chain, (host, { final }) =>
    search(deps, host, final.number, broadcast),
  );
}
