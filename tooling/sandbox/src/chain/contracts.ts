import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { NFT_CONTRACT } from '@bananas/domain/nfts/templates';
import { ABI, Serializer } from '@wharfkit/antelope';
import type { Account } from './accounts';
import { SYSTEM_ABI } from './system-abi';
import type { PackedAction, PlainAction } from './actions';
import { COSIGNER, SYSTEM_TOKEN, TOKEN_CONTRACT } from './system-accounts';
import { createRunner, type Context } from './wasm-contract';

export interface Contract {
  abi: ABI;
  /** The cosigners' contracts have an ABI and no code, and the chain runs `eosio`'s actions itself. */
  run?: (context: Context) => void;
}

async function load(name: string): Promise<Contract> {
  const { resolve } = createRequire(import.meta.url);
  const path = (extension: string): string =>
    resolve(`proton-tsc/external/${name}/${name}.${extension}`);
  const abi = ABI.from(await readFile(path('abi'), 'utf8'));
  // The same bytes, but WAX's ABI calls them uint8[], so its nodes answer numbers and not hex.
  for (const field of abi.structs.flatMap(({ fields }) => fields)) {
    if (field.name.endsWith('serialized_data')) field.type = 'uint8[]';
  }
  return { abi, run: createRunner(await WebAssembly.compile(await readFile(path('wasm')))) };
}

// Unlike the `eosio.token` of the same package, `xtokens` respects a maximum supply.
const token = await load('xtokens');
const noop: Contract = {
  abi: ABI.from({
    structs: [{ name: 'noop', base: '', fields: [] }],
    actions: [{ name: 'noop', type: 'noop', ricardian_contract: '' }],
  }),
};

export const CONTRACTS: ReadonlyMap<string, Contract> = new Map([
  [NFT_CONTRACT, await load('atomicassets')],
  [TOKEN_CONTRACT, token],
  [SYSTEM_TOKEN, token],
  [COSIGNER, noop],
  ['greymassnoop', noop],
  ['eosio', { abi: SYSTEM_ABI }],
]);

const installed = new WeakMap<Account, Contract>();

/** One that the chain starts with, or the one that `setcode` and `setabi` put on the account. */
export function contractOf(
  accounts: ReadonlyMap<string, Account>,
  name: string,
): Contract | undefined {
  const account = accounts.get(name);
  if (!account?.abi) return CONTRACTS.get(name);
  const { abi, code } = account;
  const contract = installed.get(account) ?? {
    abi: Serializer.decode({ type: ABI, data: abi }),
    ...(code && { run: createRunner(new WebAssembly.Module(Buffer.from(code, 'hex'))) }),
  };
  installed.set(account, contract);
  return contract;
}

export function decode(abi: ABI, type: string, data: string | Uint8Array): unknown {
  return Serializer.objectify(Serializer.decode({ abi, type, data }));
}

export function packAction(action: PlainAction): PackedAction {
  const abi = CONTRACTS.get(action.account)?.abi;
  const type = abi?.getActionType(action.name);
  if (!abi || !type) throw new Error(`${action.account} has no action ${action.name}`);
  return { ...action, data: Serializer.encode({ abi, type, object: action.data }).hexString };
}

const decoded = new WeakMap<PackedAction, unknown>();
/** The ABI that each action ran under, which a later `setabi` does not change. */
export const abiWhenRun = new WeakMap<PackedAction, ABI>();

/** The data as an object, or still in hex where no ABI describes it. */
export function actionData(action: PackedAction): unknown {
  const abi = abiWhenRun.get(action) ?? CONTRACTS.get(action.account)?.abi;
  const type = abi?.getActionType(action.name);
  if (!abi || !type) return action.data;
  if (!decoded.has(action)) decoded.set(action, decode(abi, type, action.data));
  return decoded.get(action);
}

/** As nodeos writes an action in a block or a trace. */
export function actionJson(action: PackedAction): object {
  return { ...action, data: actionData(action), hex_data: action.data };
}
