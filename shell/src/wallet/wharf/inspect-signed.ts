import {
  type DecodedAction,
  findUnaskedAction,
  isResourceFee,
} from '@bananas/domain/added-actions';
import {
  type ABI,
  Action,
  type AnyAction,
  type NameType,
  Serializer,
  type Transaction,
} from '@wharfkit/session';
import { walletError } from '../wallet-errors';

interface Options {
  abis: { getAbi(account: NameType): Promise<ABI> };
  allowFee: boolean;
}

/** The Cloud Wallet plugin's own check lets an extra transfer of the signer's through. */
export async function checkSigned(
  { actions, delay_sec }: Transaction,
  asked: AnyAction,
  { abis, allowFee }: Options,
): Promise<void> {
  const wanted = Action.from(asked, await abis.getAbi(asked.account));
  const signer = String(wanted.authorization[0]?.actor);
  const position = actions.findIndex((action) => action.equals(wanted));

  const added = await Promise.all(
    actions
      .filter((_, index) => index !== position)
      .filter(({ authorization }) => authorization.some(({ actor }) => actor.equals(signer)))
      .map(async (action): Promise<DecodedAction> => {
        const data = action.decodeData(await abis.getAbi(action.account));
        return { ...Serializer.objectify(action), data: Serializer.objectify(data) };
      }),
  );
  const isChanged =
    position < 0 ||
    !delay_sec.equals(0) ||
    findUnaskedAction(added, signer) ||
    (!allowFee && added.some(isResourceFee));
  if (isChanged) throw walletError('transaction_changed');
}
