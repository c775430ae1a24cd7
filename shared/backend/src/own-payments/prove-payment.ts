import { decodeAction, isAction } from '../chain/actions';
import type { Deps } from '../deps/deps';
import { getInfo } from '@bananas/clients/chain/get-info';
import { getPackedInBlock } from '@bananas/clients/chain/get-packed-in-block';
import { orderHosts, pin, type Pinned } from '@bananas/clients/fail-over';
import { getActionsOf } from '@bananas/clients/history/get-transaction';
import type { PastAction } from '@bananas/clients/history/past-action';
import type { ToSign } from '@bananas/domain/wire/signing';
import { PackedTransaction } from '@wharfkit/antelope';
import { TIMEOUT_MS } from './read-burns';

export type Proof = { expiresAt: number } | 'false' | 'not_known';

async function askNode(
  node: Pinned,
  burn: PastAction,
  asked: readonly ToSign[],
): Promise<Proof | 'lacks'> {
  const { final } = await getInfo(node);
  const { time, packed } = await getPackedInBlock(node, burn.block, burn.txid);
  if (!packed || time !== burn.time) return burn.block <= final.number ? 'lacks' : 'not_known';
  const transaction = PackedTransaction.from(packed).getTransaction();
  if (String(transaction.id) !== burn.txid) return 'not_known';
  const actions = transaction.actions.map(decodeAction);
  const pays = asked.every((each) => actions.some((action) => isAction(action, each)));
  return pays ? { expiresAt: transaction.expiration.toMilliseconds() } : 'false';
}

async function isAgreedInHistory(
  deps: Deps,
  burn: PastAction,
  asked: readonly ToSign[],
): Promise<boolean> {
  let agreeing = 0;
  for (const url of deps.history.hosts) {
    const host = { ...pin(deps.history, url), timeoutMs: TIMEOUT_MS };
    const actions = await getActionsOf(host, burn.txid).catch(() => []);
    const listed = actions.filter(({ time }) => time === burn.time);
    if (asked.every((each) => listed.some((action) => isAction(action, each)))) agreeing++;
  }
  return agreeing >= 2;
}

/**
 * Whether a transaction that one history host listed is this payment. Bytes that hash to its id
 * prove that, and where no node has them, two history hosts. The follower says if it is final.
 */
export async function provePayment(
  deps: Deps,
  burn: PastAction,
  asked: readonly ToSign[],
): Promise<Proof> {
  const nodes = orderHosts(deps.chain);
  let lacking = 0;
  for (const url of nodes) {
    const node = { ...pin(deps.chain, url), timeoutMs: TIMEOUT_MS };
    const proof = await askNode(node, burn, asked).catch(() => 'not_known' as const);
    if (proof === 'lacks') lacking++;
    else if (proof !== 'not_known') return proof;
  }
  if (lacking >= 2) return 'false';
  if (await isAgreedInHistory(deps, burn, asked)) return { expiresAt: burn.time };
  return lacking === nodes.length ? 'false' : 'not_known';
}
