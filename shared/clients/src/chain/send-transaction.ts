import { CodedError, errorMessage } from '@bananas/domain/errors';
import { NFT_CONTRACT } from '@bananas/domain/nfts/templates';
import * as v from 'valibot';
import type { Connection } from '../connection';
import { orderHosts, withOneHost, type Pinned } from '../fail-over';
import { RateLimited } from '../rate-limited';
import { Action, Digits, Integer } from '../reply-values';
import { request } from '../request';
import { getInfo } from './get-info';
import { NodeError } from './node-error';

export interface PackedTransaction {
  signatures: readonly string[];
  /** The serialised transaction, in hex. */
  packedTrx: string;
}

/** `node` is a refusal for the node's own reasons, which says nothing of the transaction. */
export type RejectionKind = 'cpu' | 'ram' | 'expired' | 'assertion' | 'auth' | 'node' | 'other';

interface Rejection {
  status: 'rejected';
  kind: RejectionKind;
  message: string;
}

export type SendResult =
  /** `block` is where the node tried it. It may land in a later one, with other asset ids, or in none. */
  | { status: 'accepted'; block: number; actions: Action[]; mintedAssetIds: string[] }
  | { status: 'duplicate' }
  | Rejection
  /** No verdict came back, so the transaction may or may not be on its way into a block. */
  | { status: 'unknown'; message: string };

const DUPLICATE = 3040008;

/** Its block is full, its deadline has passed, or its operator limits the account. */
const NODE_LIMITS = [3080003, 3080005, 3080006, 3080007, 3080008];
const NODE_BLACKLISTS = 3130;

/** Not `cpu`: each node bills it by its own speed, and may leave out that a limit was its own. */
const SAME_ON_EVERY_NODE: RejectionKind[] = ['ram', 'expired', 'assertion', 'auth'];

function rejectionKind({ code, message }: NodeError): RejectionKind {
  const family = Math.floor(code / 1000);
  if (NODE_LIMITS.includes(code) || family === NODE_BLACKLISTS) return 'node';
  if (code === 3080004 && message.includes('exceeded failure limit')) return 'node';
  if (code === 3080001) return 'ram';
  // NET counts as CPU, because the remedy is the same: stake or power up.
  if ([3080002, 3080004, 3081001].includes(code)) return 'cpu';
  if (code === 3040005) return 'expired';
  if (code === 3050003 || code === 3050004) return 'assertion';
  return family === 3090 ? 'auth' : 'other';
}

const Refusal = v.pipe(
  NodeError,
  // Codes outside the chain's own range are faults of the node, not verdicts.
  v.check(({ code }) => code >= 3000000),
  v.transform(({ code, message }): SendResult =>
    code === DUPLICATE
      ? { status: 'duplicate' }
      : { status: 'rejected', kind: rejectionKind({ code, message }), message },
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

/** Hosts that have just shown that they are current come first: they need no further request. */
function sendingOrder(chain: Connection): string[] {
  const rank = (host: string): number => (chain.rotation?.isCurrent(host) ? 0 : 1);
  return orderHosts(chain).toSorted((a, b) => rank(a) - rank(b));
}

/**
 * Offers the same bytes to one host after another until there is a verdict, and never throws.
 * `rejected` means that no host took them in this call: after a lost reply, another host's refusal
 * is only `unknown`.
 */
export async function sendTransaction(
  chain: Connection,
  transaction: PackedTransaction,
): Promise<SendResult> {
  let wasReplyLost = false;
  let refusal: Rejection | undefined;

  async function offer(host: Pinned): Promise<SendResult> {
    // A dead or stalled host is skipped: a lost reply from it would make the next verdict `unknown`.
    if (!host.rotation?.isCurrent(host.hosts[0])) await getInfo(host);
    const result = await sendTo(host, transaction).catch((error: unknown) => {
      wasReplyLost ||= !(error instanceof RateLimited);
      throw error;
    });
    if (result.status !== 'rejected' || SAME_ON_EVERY_NODE.includes(result.kind)) return result;
    if (!refusal || refusal.kind === 'node') refusal = result;
    throw new CodedError('node_refused', result.message);
  }

  const result = await withOneHost({ ...chain, retries: 0 }, offer, sendingOrder(chain)).catch(
    (error: unknown): SendResult => refusal ?? { status: 'unknown', message: errorMessage(error) },
  );
  return result.status === 'rejected' && wasReplyLost
    ? { status: 'unknown', message: result.message }
    : result;
}
