import { CodedError } from '@bananas/domain/errors';
import type { PackedAction, PlainAction } from '../chain/actions';
import { sha256 } from '../chain/blocks';
import type { Chain, Submission, Transaction } from '../chain/chain';
import { packAction } from '../chain/contracts';
import { NodeError } from '../chain/node-error';

export interface Push extends Pick<Submission, 'newAccounts' | 'nextTemplateId'> {
  actions: readonly PlainAction[];
}

/** Runs actions as any account, with no signature, whatever faults are on. */
export function push(chain: Chain, { actions, ...rest }: Push): Transaction {
  // Thousands of mints may be one and the same action.
  const packed = new Map<PlainAction, PackedAction>();
  const packOnce = (action: PlainAction): PackedAction => {
    const result = packed.get(action) ?? packAction(action);
    packed.set(action, result);
    return result;
  };
  const { head, revision } = chain.view();
  const id = sha256(`${chain.blocks.idOf(head)} ${revision}`);
  try {
    return chain.submit({ ...rest, id, actions: actions.map(packOnce) });
  } catch (cause) {
    if (!(cause instanceof NodeError)) throw cause;
    const message = `The chain refused: ${cause.message}`;
    throw new CodedError('chain_refused', message, { status: 400, cause });
  }
}
