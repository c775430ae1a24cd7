import { SignedTransaction, Transaction, type PrivateKey } from '@wharfkit/antelope';
import type { PlainAction } from '../chain/actions';
import type { Chain } from '../chain/chain';
import { packAction } from '../chain/contracts';
import { CHAIN_ID } from '../chain/system-accounts';

/** Signs as a wallet would, against the last final block. */
export function signActions(
  chain: Chain,
  actions: readonly PlainAction[],
  keys: readonly PrivateKey[],
  lifetimeSeconds = 120,
): SignedTransaction {
  const { head } = chain.view();
  const final = chain.finalAt(head);
  const header = {
    expiration: Math.floor(chain.blocks.timeOf(head) / 1000) + lifetimeSeconds,
    ref_block_num: final & 0xffff,
    ref_block_prefix: chain.blocks.prefixOf(final),
  };
  const packed = actions
    .map(packAction)
    .map((action) => ({ ...action, authorization: [...action.authorization] }));
  const digest = Transaction.from({ ...header, actions: packed }).signingDigest(CHAIN_ID);
  const signatures = keys.map((key) => key.signDigest(digest));
  return SignedTransaction.from({ ...header, actions: packed, signatures });
}
