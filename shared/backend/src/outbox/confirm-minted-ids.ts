import { getTransaction } from '@bananas/clients/history/get-transaction';
import { NFT_CONTRACT } from '@bananas/domain/nfts/templates';
import type { Deps } from '../deps/deps';

const MINTS_PER_ROUND = 20;
const KEEP_LOOKING_MS = 24 * 3_600_000;

interface Mint {
  id: string;
  finished_at: Date;
  txid: string;
  block: number;
}

/** History may still hold a copy from a fork, so only the action in the final block counts. */
async function askHistory({ history }: Deps, mint: Mint): Promise<string | undefined> {
  const found = await getTransaction(history, mint.txid);
  const id = found?.actions.find(
    ({ account, name, block }) =>
      account === NFT_CONTRACT && name === 'logmint' && block === mint.block,
  )?.data.asset_id;
  return typeof id === 'string' || typeof id === 'number' ? String(id) : undefined;
}

async function confirm(deps: Deps, mint: Mint): Promise<void> {
  const id = await askHistory(deps, mint).catch(() => undefined);
  const isTooOld = deps.clock.real() - mint.finished_at.getTime() > KEEP_LOOKING_MS;
  if (id === undefined && !isTooOld) return;
  await deps.db.query(
    'update game.jobs set asset_id = coalesce($2, asset_id), asset_due_at = null where id = $1',
    [mint.id, id ?? null],
  );
}

/**
 * Finds the id of each NFT whose mint is final. Ids come from one counter for all of WAX, so the
 * one in a node's reply may have gone to another NFT by the time that a block took the mint, even
 * one of the same buyer and template. Only history says which transaction made which id.
 */
export async function confirmMintedIds(deps: Deps): Promise<void> {
  // The next try is set first, and comes later the older the mint is. The newest go first.
  const mints = await deps.db.query<Mint>(
    `with due as (
       update game.jobs set asset_due_at = $1::timestamptz + least(($1 - finished_at) / 2, '1 hour')
       where id = any(array(
         select id from game.jobs where asset_due_at <= $1
         order by asset_due_at desc limit ${MINTS_PER_ROUND} for update skip locked
       )) returning *
     )
     select id, finished_at, txid, block
     from due join game.broadcasts on job_id = due.id and broadcasts.state = 'final'`,
    [new Date(deps.clock.real())],
  );
  await deps.inParallel(mints, (mint) => confirm(deps, mint));
}
