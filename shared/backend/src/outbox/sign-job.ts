import type { BlockRef } from '@bananas/clients/chain/get-info';
import { hexToBytes } from '@noble/hashes/utils.js';
import { type Action, Transaction } from '@wharfkit/antelope';
import { encodeAction } from '../chain/actions';
import { recentPosition } from '../chain/chain-position';
import { packSigned } from '../chain/read-signed';
import type { Deps } from '../deps/deps';
import { type Broadcast, saveBroadcast } from './broadcasts';
import { type Job, lockIdleJob } from './jobs';
import { payoutAction } from './payout-action';

const RETRY_LIFE_SECONDS = 30;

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
  const action = encodeAction(await payoutAction(deps, job));
  const { value, readAt } = await recentPosition(deps);
  const chainTime = value.head.time + Math.max(clock.real() - readAt, 0);

  // A transaction can land only between the block that it refers to and its expiry, and proving it
  // absent means reading all of those. A final block is safe from forks; a mint or a burn that
  // has failed may fail for days, so its tries refer to the head and expire soon.
  const isRetry = job.kind !== 'withdrawal' && job.signings > 0;
  const reference = isRetry ? value.head : value.final;
  const life = Math.min(settings.PAYOUT_EXPIRY_SECONDS, isRetry ? RETRY_LIFE_SECONDS : Infinity);

  return db.transaction(async (tx) => {
    if (!(await lockIdleJob(tx, job))) return undefined;
    await tx.query('update game.jobs set signings = signings + 1 where id = $1', [job.id]);

    // Two equal mints would be one transaction, so the later one expires a second later.
    for (let expiry = Math.floor(chainTime / 1000) + life; ; expiry += 1) {
      const transaction = buildTransaction([action], reference, expiry);
      deps.budget.spend('signing');
      const signature = settings.HOT_KEY.signDigest(transaction.signingDigest(settings.CHAIN_ID));
      const purpose = { jobId: job.id, afterBlock: reference.number, now: clock.real() };
      const saved = await saveBroadcast(tx, packSigned(transaction, [signature]), purpose);
      if (saved) return saved;
    }
  });
}
