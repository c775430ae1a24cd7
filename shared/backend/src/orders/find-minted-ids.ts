import { getTransaction } from '@bananas/clients/history/get-transaction';
import type { Deps } from '../deps';

const KEEP_LOOKING_MS = 3_600_000;

/** Fills in the NFT's id for recent mints whose reply was lost. It is shown, never relied on. */
export async function findMintedIds({ db, history, clock }: Deps): Promise<void> {
  const mints = await db.query<{ txid: string }>(
    `select txid from game.jobs join game.broadcasts on job_id = jobs.id
     where kind = 'mint' and finished_at > $1 and broadcasts.state = 'final' and asset_id is null
     limit 20`,
    [new Date(clock.real() - KEEP_LOOKING_MS)],
  );
  for (const { txid } of mints) {
    const found = await getTransaction(history, txid);
    const id = found?.actions.find(({ name }) => name === 'logmint')?.data.asset_id;
    if (typeof id === 'string' || typeof id === 'number') {
      await db.query('update game.broadcasts set asset_id = $2 where txid = $1', [txid, `${id}`]);
    }
  }
}
