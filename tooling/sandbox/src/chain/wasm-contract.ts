import { errorMessage } from '@bananas/domain/errors';
import type { PackedAction } from './actions';
import { nameToValue, valueToName } from './names';
import { NodeError } from './node-error';
import { readRow, rowsFrom, type Table, type Tables } from './tables';

/** What a contract can see and do while it handles one action. */
export interface Context {
  receiver: string;
  action: PackedAction;
  tables: Tables;
  isAccount: (name: string) => boolean;
  notify: (account: string) => void;
  sendInline: (action: PackedAction) => void;
}

interface Running extends Context {
  data: Buffer;
  /** A contract's iterators are places in this list. */
  iterators: [Table, bigint][];
}

type Bytes = (start: number, length?: number) => Buffer;

const END = -1;
const unsigned = (value: bigint): bigint => BigInt.asUintN(64, value);
const nameOf = (value: bigint): string => valueToName(unsigned(value));

function unpackInline(packed: Buffer): PackedAction {
  const nameAt = (offset: number): string => valueToName(packed.readBigUInt64LE(offset));
  const authorization = Array.from({ length: packed.readUInt8(16) }, (_, index) => ({
    actor: nameAt(17 + index * 16),
    permission: nameAt(25 + index * 16),
  }));
  // The data's length comes first, seven bits to a byte.
  const rest = packed.subarray(17 + authorization.length * 16);
  const data = rest.toString('hex', rest.findIndex((byte) => byte < 0x80) + 1);
  return { account: nameAt(0), name: nameAt(8), authorization, data };
}

function actionImports(now: () => Running, bytes: Bytes): WebAssembly.ModuleImports {
  const hasAuth = (account: bigint): boolean =>
    now().action.authorization.some(({ actor }) => actor === nameOf(account));
  const fail = (text: Buffer): never => {
    const detail = `assertion failure with message: ${text.toString()}`;
    throw new NodeError('eosio_assert_message_exception', detail);
  };
  const copy = (to: number, from: number, length: number): number => {
    bytes(0).copyWithin(to, from, from + length);
    return to;
  };
  return {
    memcpy: copy,
    memmove: copy,
    memset: (to: number, value: number, length: number) => bytes(to, length).fill(value).byteOffset,
    abort: () => fail(Buffer.from('abort() called')),
    eosio_assert: (ok: number, text: number) => ok || fail(bytes(text, bytes(text).indexOf(0))),
    eosio_assert_message: (ok: number, text: number, size: number) => ok || fail(bytes(text, size)),
    action_data_size: () => now().data.length,
    read_action_data: (to: number, length: number) => now().data.copy(bytes(to, length)),
    current_receiver: () => nameToValue(now().receiver),
    is_account: (account: bigint) => now().isAccount(nameOf(account)),
    has_auth: hasAuth,
    require_auth: (account: bigint) => {
      if (hasAuth(account)) return;
      throw new NodeError('missing_auth_exception', `missing authority of ${nameOf(account)}`);
    },
    require_recipient: (account: bigint) => now().notify(nameOf(account)),
    send_inline: (at: number, length: number) => now().sendInline(unpackInline(bytes(at, length))),
  };
}

function tableImports(now: () => Running, bytes: Bytes): WebAssembly.ModuleImports {
  const open = (code: bigint, scope: bigint, name: bigint): Table =>
    now().tables.at(unsigned(code), unsigned(scope), unsigned(name));
  const iterator = (table: Table, key: bigint | undefined): number =>
    key === undefined ? END : now().iterators.push([table, key]) - 1;
  const firstKey = (table: Table, from: bigint): bigint | undefined => {
    const [first] = rowsFrom(table, from);
    return first?.[0];
  };
  const target = (place: number): [Table, bigint] => {
    const found = now().iterators[place];
    if (!found) throw new Error('invalid iterator');
    return found;
  };
  const put = (place: number, payer: bigint, at: number, length: number): number => {
    const [table, key] = target(place);
    const data = Uint8Array.from(bytes(at, length));
    const row = { payer: unsigned(payer) || (readRow(table, key)?.payer ?? 0n), data };
    now().tables.write(table, key, row);
    return place;
  };
  return {
    db_find_i64: (code: bigint, scope: bigint, name: bigint, key: bigint) => {
      const table = open(code, scope, name);
      return readRow(table, unsigned(key)) ? iterator(table, unsigned(key)) : END;
    },
    db_lowerbound_i64: (code: bigint, scope: bigint, name: bigint, key: bigint) => {
      const table = open(code, scope, name);
      return iterator(table, firstKey(table, unsigned(key)));
    },
    db_next_i64: (place: number, keyAt: number) => {
      const [table, key] = target(place);
      const next = firstKey(table, key + 1n);
      if (next !== undefined) bytes(keyAt, 8).writeBigUInt64LE(next);
      return iterator(table, next);
    },
    db_get_i64: (place: number, to: number, length: number) => {
      const data = readRow(...target(place))?.data ?? new Uint8Array();
      bytes(to, length).set(data.subarray(0, length));
      return data.length;
    },
    db_store_i64: (
      scope: bigint,
      name: bigint,
      payer: bigint,
      key: bigint,
      at: number,
      size: number,
    ) => {
      const table = open(nameToValue(now().receiver), scope, name);
      return put(iterator(table, unsigned(key)), payer, at, size);
    },
    db_update_i64: put,
    db_remove_i64: (place: number) => now().tables.write(...target(place), undefined),
    // These contracts write a secondary index of offers but never search it, so none is kept.
    db_idx64_store: () => 0,
    db_idx64_find_primary: () => 0,
    db_idx64_remove: () => 0,
  };
}

/** Runs a contract's real WASM. It offers the host functions that our two contracts import. */
export function createRunner(module: WebAssembly.Module): (context: Context) => void {
  let running: Running;
  let memory: WebAssembly.Memory;
  const now = (): Running => running;
  const bytes: Bytes = (start, length) => Buffer.from(memory.buffer, start, length);
  const env = { ...actionImports(now, bytes), ...tableImports(now, bytes) };

  function instantiate(): { apply: Function; pristine: Buffer } {
    const { apply, memory: exported } = new WebAssembly.Instance(module, { env }).exports;
    if (typeof apply !== 'function' || !(exported instanceof WebAssembly.Memory)) {
      throw new Error('A contract must export its memory and apply');
    }
    memory = exported;
    return { apply, pristine: Buffer.from(bytes(0)) };
  }
  let instance = instantiate();

  return (context) => {
    const { receiver, action } = context;
    running = { ...context, data: Buffer.from(action.data, 'hex'), iterators: [] };
    // Every action starts with fresh memory, and copying it back is cheaper than a new instance.
    if (memory.buffer.byteLength > instance.pristine.length) instance = instantiate();
    else bytes(0).set(instance.pristine);
    try {
      instance.apply(...[receiver, action.account, action.name].map(nameToValue));
    } catch (error) {
      // An aborted call leaves the stack pointer where it was.
      instance = instantiate();
      throw error instanceof NodeError
        ? error
        : new NodeError('wasm_execution_error', errorMessage(error));
    }
  };
}
