import type { DecodedAction } from '@bananas/domain/wire/added-actions';
import { toQuantity } from '@bananas/domain/money/amount';
import type { ToSign } from '@bananas/domain/wire/signing';
import { ABI, Action, Serializer } from '@wharfkit/antelope';
import * as v from 'valibot';
import type { Settings } from '../deps/settings';

/** The data of each action that the backend writes or has to understand, by the action's name. */
const FIELDS: Record<string, Record<string, string>> = {
  transfer: { from: 'name', to: 'name', quantity: 'asset', memo: 'string' },
  buyram: { payer: 'name', receiver: 'name', quant: 'asset' },
  buyrambytes: { payer: 'name', receiver: 'name', bytes: 'uint32' },
  burnasset: { asset_owner: 'name', asset_id: 'uint64' },
  mintasset: {
    authorized_minter: 'name',
    collection_name: 'name',
    schema_name: 'name',
    template_id: 'int32',
    new_asset_owner: 'name',
    // Always empty here, and an empty list encodes alike whatever it would hold.
    immutable_data: 'bytes[]',
    mutable_data: 'bytes[]',
    tokens_to_back: 'asset[]',
  },
};

const abi = ABI.from({
  structs: Object.entries(FIELDS).map(([name, fields]) => ({
    name,
    base: '',
    fields: Object.entries(fields).map(([field, type]) => ({ name: field, type })),
  })),
  actions: Object.keys(FIELDS).map((name) => ({ name, type: name, ricardian_contract: '' })),
});

export function encodeAction(action: ToSign): Action {
  return Action.from(action, abi);
}

function decodeData({ name, data }: Action): DecodedAction['data'] {
  try {
    const decoded = Serializer.objectify(Serializer.decode({ abi, type: String(name), data }));
    return v.parse(v.record(v.string(), v.unknown()), decoded);
  } catch {
    return {};
  }
}

/** `data` is empty when the action is none that the backend knows. */
export function decodeAction(action: Action): DecodedAction {
  return {
    account: String(action.account),
    name: String(action.name),
    authorization: action.authorization.map(({ actor }) => ({ actor: String(actor) })),
    data: decodeData(action),
  };
}

export interface TokenTransfer {
  from: string;
  to: string;
  amount: bigint;
  memo: string;
}

export function transferAction(
  settings: Settings,
  { from, to, amount, memo }: TokenTransfer,
  permission = 'active',
): ToSign {
  return {
    account: settings.TOKEN_CONTRACT,
    name: 'transfer',
    authorization: [{ actor: from, permission }],
    data: { from, to, quantity: toQuantity(amount), memo },
  };
}

/** Whether a signed action is the one asked for, under whichever of the signer's permissions. */
export function isAction(action: DecodedAction, asked: ToSign): boolean {
  return (
    action.account === asked.account &&
    action.name === asked.name &&
    Object.entries(asked.data).every(([field, value]) => String(action.data[field]) === value)
  );
}
