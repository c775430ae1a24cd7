import { getAccount } from '@bananas/clients/chain/get-account';
import type { Connection } from '@bananas/clients/connection';
import { errorMessage } from '@bananas/domain/errors';
import type { Action, Checksum256, PublicKey, Signature } from '@wharfkit/antelope';
import { Refusal } from '../errors/refusal';
import { allowedPermissions } from './allowed-permissions';
import { recoverKey } from './recover-key';
import { keysSatisfy } from './weigh-keys';

export interface SignedAction {
  actor: string;
  action: Action;
  keys: readonly PublicKey[];
}

export function recoverKeys(signatures: readonly Signature[], digest: Checksum256): PublicKey[] {
  return signatures.map((signature) => {
    try {
      return recoverKey(signature, digest);
    } catch (error) {
      const message = `WAX would refuse the wallet’s ${signature.type} signature (${errorMessage(error)}).`;
      throw new Refusal(401, 'wrong_key', message);
    }
  });
}

/** Why the chain would not take these keys as the actor's consent to the action, if it would not. */
export async function findAuthorityFault(
  chain: Connection,
  { actor, action, keys }: SignedAction,
): Promise<Refusal | undefined> {
  const account = await getAccount(chain, actor);
  if (!account) return new Refusal(401, 'wrong_key', `This chain has no account named ${actor}.`);

  const declared = action.authorization.filter((level) => level.actor.equals(actor));
  if (declared.length === 0) {
    return new Refusal(401, 'wrong_key', `The sign-in was not signed in the name of ${actor}.`);
  }
  const allowed = allowedPermissions(account, String(action.account), String(action.name));
  for (const permission of new Set(declared.map((level) => String(level.permission)))) {
    if (!allowed.includes(permission)) {
      const message = `${actor}@${permission} may not transfer BANANAS. Connect your wallet with one of these permissions: ${allowed.join(', ')}.`;
      return new Refusal(401, 'wrong_permission', message);
    }
    if (!(await keysSatisfy(chain, account, permission, keys))) {
      const message = `The signature does not carry ${actor}'s ${permission} authority on this chain.`;
      return new Refusal(401, 'wrong_key', message);
    }
  }
  return undefined;
}
