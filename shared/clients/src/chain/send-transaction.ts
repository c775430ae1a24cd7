import { errorMessage } from '@bananas/domain/errors';
import { NFT_CONTRACT } from '@bananas/domain/templates';
import * as v from 'valibot';
import type { Connection } from '../connection';
import { pin, type Pinned } from '../fail-over';
import { Action, Digits, Integer } from '../reply-values';
import { request } from '../request';
import { getInfo } from './get-info';
import { NodeError } from './node-error';

export interface PackedTransaction {
  signatures: readonly string[];
  /** The serialised transaction, in hex. */
  packedTrx: string;
}

export type RejectionKind = 'cpu' | 'ram' | 'expired' | 'assertion' | 'auth' | 'other';

export type SendResult =
  /** `block` is where the node tried it. It may land in a later one, or in none. */
  | { status: 'accepted'; block: number; actions: Action[]; mintedAssetIds: string[] }
  | { status: 'duplicate' }
  | { status: 'rejected'; kind: RejectionKind; message: string }
  /** No verdict came back, so the transaction may or may not be on its way into a block. */
  | { status: 'unknown'; message: string };

const DUPLICATE = 3040008;

function rejectionKind(code: number): RejectionKind {
  if (code === 3080001) return 'ram';
  // NET is staked for just as CPU is, and is mended the same way.
  if ([3080002, 3080004, 3080007, 3080008, 3081001].includes(code)) return 'cpu';
  if (code === 3040005) return 'expired';
  if (code === 3050003 || code === 3050004) return 'assertion';
  return Math.floor(code / 1000) === 3090 ? 'auth' : 'other';
}

const Refusal = v.pipe(
  NodeError,
  // Codes outside the chain's own range are faults of the node, not verdicts.
  v.check(({ code }) => code >= 3000000),
  v.transform(({ code, message }): SendResult =>
    code === DUPLICATE
      ? { status: 'duplicate' }
      : { status: 'rejected', kind: rejectionKind(code), message },
  ),
);

const Acceptance = v.pipe(
  v.object({
    processed: v.object({
      block_num: Integer,
      receipt: v.object({ status: v.literal('executed') }),
      action_traces: v.array(v.object({ receiver: v.string(), act: Action })),
    }),
  }),
  v.transform(({ processed }): SendResult => {
    // An action has one more trace for each account that was notified of it.
    const actions = processed.action_traces
      .filter(({ receiver, act }) => receiver === act.account)
      .map(({ act }) => act);
    const mintedAssetIds = actions
      .filter(({ account, name }) => account === NFT_CONTRACT && name === 'logmint')
      .map(({ data }) => v.parse(Digits, data.asset_id));
    return { status: 'accepted', block: processed.block_num, actions, mintedAssetIds };
  }),
);

function sendTo(host: Pinned, { signatures, packedTrx }: PackedTransaction): Promise<SendResult> {
  return request(host, {
    path: '/v1/chain/send_transaction',
    body: { signatures, compression: 0, packed_context_free_data: '', packed_trx: packedTrx },
    answer: Acceptance,
    errorAnswer: Refusal,
  });
}

/**
 * Offers the same bytes to each host at most once, and never throws. `rejected` means that no
 * host took them in this call: after a lost reply, another host's refusal is only `unknown`.
 */
export async function sendTransaction(
  chain: Connection,
  transaction: PackedTransaction,
): Promise<SendResult> {
  let message = 'No endpoints provided';
  let offered = false;
  for (const host of chain.hosts) {
    const pinned = pin(chain, host);
    try {
      // A dead host is passed over before it can cast doubt on the next one's verdict.
      if (host !== chain.hosts.at(-1)) await getInfo(pinned);
      const inDoubt = offered;
      offered = true;
      const result = await sendTo(pinned, transaction);
      return result.status === 'rejected' && inDoubt
        ? { status: 'unknown', message: result.message }
        : result;
    } catch (error) {
      message = errorMessage(error);
    }
  }
  return { status: 'unknown', message };
}
