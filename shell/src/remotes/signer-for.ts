import { CodedError } from '@bananas/domain/errors';
import type { Remote } from '@bananas/site/remote-list';
import { getConfig, type Signer } from '@bananas/host';

function roleOf(contract: string): string | undefined {
  if (contract === getConfig().tokenContract) return 'token';
  return contract === 'atomicassets' ? 'nft' : undefined;
}

/** Catches a remote's mistakes. It cannot stop a hostile one, which shares the page. */
export function signerFor(remote: Pick<Remote, 'name' | 'actions'>, sign: Signer): Signer {
  return async (action) => {
    const role = roleOf(action.account);
    const asked = `${role ?? action.account}::${action.name}`;
    if (role && remote.actions.includes(asked)) return sign(action);
    const message = `The ${remote.name} remote asked to sign ${asked}, which it has not declared.`;
    throw new CodedError('undeclared_action', message);
  };
}
