import { CodedError, errorMessage } from '@bananas/domain/errors';
import { APIClient, SignedTransaction } from '@wharfkit/antelope';
import type { SigningRequest } from '@wharfkit/signing-request';
import type { World } from '../world/world';
import type { Keyring } from './keyring';

/** A link that no page waits on, as `bananas init` makes: the wallet sends it to the chain itself. */
export function isForBroadcast(request: SigningRequest): boolean {
  return request.shouldBroadcast() && !request.data.callback;
}

export async function signAndBroadcast(
  world: World,
  keyring: Keyring,
  request: SigningRequest,
  actor: string,
): Promise<void> {
  if (!request.getChainId().equals(world.chainId)) {
    throw new CodedError('other_chain', 'That request is for another chain', { status: 400 });
  }
  const { chain } = new APIClient({ url: world.chainHosts[0], fetch: world.fetch }).v1;
  const header = (await chain.get_info()).getTransactionHeader();
  const signer = { actor, permission: keyring.identityOf(actor).permission };
  const { transaction } = request.resolve(await request.fetchAbis(), signer, header);
  const signatures = keyring.sign(transaction, actor);
  const signed = SignedTransaction.from(Object.assign({}, transaction, { signatures }));
  await chain.send_transaction(signed).catch((cause: unknown) => {
    throw new CodedError('chain_refused', errorMessage(cause), { status: 400, cause });
  });
}
