import { type BlockRef, getInfo } from '@bananas/clients/chain/get-info';
import { hexToBytes } from '@noble/hashes/utils.js';
import { type Action, Transaction } from '@wharfkit/antelope';
import { encodeAction } from '../chain/actions';
import { packSigned } from '../chain/read-signed';
import { requireRunning } from '../controls/controls';
import type { Deps } from '../deps';
import { type Broadcast, saveBroadcast } from './broadcasts';
import { type Job, lockIdleJob } from './jobs';
import { payoutAction } from './payout-action';

/** `expiry` is in seconds since 1970. */
export function buildTransaction(
  actions: Action[],
  reference: BlockRef,
  expiry: number,
): Transaction {
  return Transaction.from({
    expiration: expiry,
    ref_block_num: reference.number % 2 ** 16,
    ref_block_prefix: new DataView(hexToBytes(reference.id).buffer).getUint32(8, true),
    actions,
  });
}

/** Signs a job and saves the bytes. Undefined when another caller dealt with it first. */
export async function signJob(deps: Deps, job: Job): Promise<Broadcast | undefined> {
  const { db, settings, clock } = deps;
  await requireRunning(db, job.kind === 'mint' ? 'mints' : 'withdrawals');
  const action = encodeAction(await payoutAction(deps, job));
  const { head, final } = await getInfo(deps.chain);

  return db.transaction(async (tx) => {
    if (!(await lockIdleJob(tx, job))) return undefined;
    await tx.query('update game.jobs set signings = signings + 1 where id = $1', [job.id]);

    // Two equal mints would be one transaction, so the later one expires a second later.
    for (
      let expiry = Math.floor(head.time / 1000) + settings.PAYOUT_EXPIRY_SECONDS;
      ;
      expiry += 1
    ) {
      const transaction = buildTransaction([action], final, expiry);
      const signature = settings.HOT_KEY.signDigest(transaction.signingDigest(settings.CHAIN_ID));
      const purpose = { jobId: job.id, afterBlock: final.number, now: clock.real() };
      const saved = await saveBroadcast(tx, packSigned(transaction, [signature]), purpose);
      if (saved) return saved;
    }
  });
}
