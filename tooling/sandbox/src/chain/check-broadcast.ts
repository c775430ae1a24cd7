import { recoverKey } from '@bananas/backend/wallet-auth/recover-key';
import { errorMessage } from '@bananas/domain/errors';
import {
  PackedTransaction,
  type Checksum256,
  type Signature,
  type Transaction,
} from '@wharfkit/antelope';
import * as v from 'valibot';
import type { PackedAction } from './actions';
import { chainTime } from './blocks';
import type { Chain, Submission } from './chain';
import { checkAuthority } from './check-authority';
import { NodeError } from './node-error';
import { keyText } from './signing-keys';
import { CHAIN_ID } from './system-accounts';

const MAX_LIFETIME_MS = 3_600_000;

export const Packed = v.object({
  signatures: v.array(v.string()),
  compression: v.optional(v.union([v.boolean(), v.picklist([0, 1, 'none', 'zlib'])]), 0),
  packed_trx: v.string(),
});
type Packed = v.InferOutput<typeof Packed>;

const REMEMBERED_KEYS = 1000;
const recovered = new Map<string, string>();

/** Recovery is the slowest part of a broadcast, and the same bytes are often sent again. */
function recoverOnce(signature: Signature, digest: Checksum256): string {
  const id = signature.type + signature.data.hexString + digest.hexString;
  const key = recovered.get(id) ?? keyText(recoverKey(signature, digest));
  if (recovered.size >= REMEMBERED_KEYS) recovered.clear();
  recovered.set(id, key);
  return key;
}

function unpack(packed: Packed): { transaction: Transaction; keys: string[] } {
  try {
    const compression = packed.compression && packed.compression !== 'none' ? 1 : 0;
    const unpacked = PackedTransaction.from({ ...packed, compression });
    const transaction = unpacked.getTransaction();
    const digest = transaction.signingDigest(CHAIN_ID);
    const keys = unpacked.signatures.map((each) => recoverOnce(each, digest));
    return { transaction, keys };
  } catch (error) {
    throw new NodeError('packed_transaction_type_exception', errorMessage(error));
  }
}

function checkHeader(chain: Chain, id: string, header: Transaction): void {
  const { head } = chain.view();
  const now = chain.blocks.timeOf(head + 1);
  const expiry = header.expiration.toMilliseconds();
  const times = `expiration ${chainTime(expiry)}, block time ${chainTime(now)}`;
  if (expiry < now) {
    throw new NodeError('expired_tx_exception', `expired transaction ${id}, ${times}`);
  }
  if (expiry > now + MAX_LIFETIME_MS) {
    const detail = `Transaction expiration is too far in the future, ${times}`;
    throw new NodeError('tx_exp_too_far_exception', detail);
  }
  // A transaction names its reference block by the low 16 bits of its number.
  const reference = head - ((head - header.ref_block_num.toNumber()) & 0xffff);
  if (reference < 1 || chain.blocks.prefixOf(reference) !== header.ref_block_prefix.toNumber()) {
    throw new NodeError(
      'invalid_ref_block_exception',
      "Transaction's reference block did not match. Is this transaction from a different fork?",
    );
  }
  if (chain.byId.has(id)) throw new NodeError('tx_duplicate', `duplicate transaction ${id}`);
}

function checkActions({ accounts }: Chain, actions: PackedAction[]): void {
  const stray = actions.find(({ account }) => !accounts.has(account));
  if (stray) {
    const detail = `action's code account '${stray.account}' does not exist`;
    throw new NodeError('transaction_exception', detail);
  }
  if (actions.every(({ authorization }) => authorization.length === 0)) {
    throw new NodeError('tx_no_auths', 'transaction must have at least one authorization');
  }
}

/** All that a node checks before it runs a transaction. */
export function checkBroadcast(chain: Chain, packed: Packed): Submission {
  const { transaction, keys } = unpack(packed);
  const id = String(transaction.id);
  const actions = transaction.actions.map(({ account, name, authorization, data }) => ({
    account: String(account),
    name: String(name),
    authorization: authorization.map(({ actor, permission }) => ({
      actor: String(actor),
      permission: String(permission),
    })),
    data: data.hexString,
  }));
  checkHeader(chain, id, transaction);
  checkActions(chain, actions);
  checkAuthority(chain.accounts, actions, keys);

  const header = {
    expiration: String(transaction.expiration),
    ref_block_num: transaction.ref_block_num.toNumber(),
    ref_block_prefix: transaction.ref_block_prefix.toNumber(),
    max_net_usage_words: transaction.max_net_usage_words.toNumber(),
    max_cpu_usage_ms: transaction.max_cpu_usage_ms.toNumber(),
    delay_sec: transaction.delay_sec.toNumber(),
  };
  const { signatures, packed_trx } = packed;
  return { id, actions, broadcast: { signatures, packed_trx, header } };
}
