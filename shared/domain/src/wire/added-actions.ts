/** An action with its data decoded. Only token transfers and RAM purchases need theirs. */
export interface DecodedAction {
  account: string;
  name: string;
  authorization: readonly { actor: string }[];
  data: Readonly<Record<string, unknown>>;
}

const SYSTEM_TOKEN = 'eosio.token';
/** Where Greymass Fuel and the Cloud Wallet collect their fees. */
const FEE_COLLECTORS: readonly unknown[] = ['fuel.gm', 'txfee.wax', 'txfee.wam'];

export function isResourceFee({ account, name, data }: DecodedAction): boolean {
  return account === SYSTEM_TOKEN && name === 'transfer' && FEE_COLLECTORS.includes(data.to);
}

function buysOwnRam({ account, name, data }: DecodedAction, signer: string): boolean {
  return (
    account === 'eosio' && ['buyram', 'buyrambytes'].includes(name) && data.receiver === signer
  );
}

/**
 * Of the actions that a wallet or fee provider added to a transaction, the first that it had no
 * business adding. It may add what others authorise (cosigning), RAM for the signer, and one fee.
 */
export function findUnaskedAction(
  added: readonly DecodedAction[],
  signer: string,
): DecodedAction | undefined {
  const signers = added.filter(({ authorization }) =>
    authorization.some(({ actor }) => actor === signer),
  );
  const fee = signers.find(isResourceFee);
  return signers.find((action) => action !== fee && !buysOwnRam(action, signer));
}
