import {
  type DecodedAction,
  findUnaskedAction,
  isResourceFee,
} from '@bananas/domain/wire/added-actions';
import type { WalletCheck } from '@bananas/host';
import {
  type ABI,
  Action,
  type AnyAction,
  type NameType,
  Serializer,
  type Transaction,
} from '@wharfkit/session';

interface Options {
  abis: { getAbi(account: NameType): Promise<ABI> };
  allowFee: boolean;
}

export type Inspection = Pick<WalletCheck, 'permission' | 'addedActions' | 'isAsAsked'>;

/** A wallet may choose among the signer's permissions: the chain judges that choice. */
function isSameAction(action: Action, wanted: Action): boolean {
  const signers = ({ authorization }: Action): string =>
    authorization.map(({ actor }) => actor).join();
  return (
    action.account.equals(wanted.account) &&
    action.name.equals(wanted.name) &&
    action.data.equals(wanted.data) &&
    signers(action) === signers(wanted)
  );
}

/** The Cloud Wallet plugin's own check lets an extra transfer of the signer's through. */
export async function inspectSigned(
  { actions, delay_sec }: Transaction,
  asked: AnyAction,
  { abis, allowFee }: Options,
): Promise<Inspection> {
  const wanted = Action.from(asked, await abis.getAbi(asked.account));
  const signer = String(wanted.authorization[0]?.actor);
  const found = actions.find((action) => isSameAction(action, wanted));
  const added = actions.filter((action) => action !== found);

  const addedAsSigner = await Promise.all(
    added
      .filter(({ authorization }) => authorization.some(({ actor }) => actor.equals(signer)))
      .map(async (action): Promise<DecodedAction> => {
        const data = action.decodeData(await abis.getAbi(action.account));
        return { ...Serializer.objectify(action), data: Serializer.objectify(data) };
      }),
  );
  return {
    permission: String((found ?? wanted).authorization[0]?.permission),
    addedActions: added.map(({ account, name, authorization }) => ({
      contract: String(account),
      action: String(name),
      signers: authorization.map(String),
    })),
    isAsAsked:
      found !== undefined &&
      delay_sec.equals(0) &&
      !findUnaskedAction(addedAsSigner, signer) &&
      (allowFee || !addedAsSigner.some(isResourceFee)),
  };
}
