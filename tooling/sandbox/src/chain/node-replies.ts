import { Serializer } from '@wharfkit/antelope';
import { chainTime, sha256 } from './blocks';
import type { Chain, Transaction } from './chain';
import { actionJson, contractOf } from './contracts';
import { NodeError } from './node-error';
import { CHAIN_ID } from './system-accounts';

const PRODUCER = 'eosio';
const EXECUTED = { status: 'executed', cpu_usage_us: 250, net_usage_words: 20 };
const NO_HASH = '0'.repeat(64);

/** The blocks that a node can give. */
export interface BlockLog {
  oldest: number;
  head: number;
}

export function infoReply(chain: Chain, { oldest, head }: BlockLog): object {
  const { blocks } = chain;
  const final = chain.finalAt(head);
  return {
    server_version: '00000000',
    server_version_string: 'sandbox',
    chain_id: CHAIN_ID,
    head_block_num: head,
    head_block_id: blocks.idOf(head),
    head_block_time: chainTime(blocks.timeOf(head)),
    head_block_producer: PRODUCER,
    last_irreversible_block_num: final,
    last_irreversible_block_id: blocks.idOf(final),
    last_irreversible_block_time: chainTime(blocks.timeOf(final)),
    earliest_available_block_num: oldest,
    virtual_block_cpu_limit: 200_000,
    virtual_block_net_limit: 1_048_576_000,
    block_cpu_limit: 200_000,
    block_net_limit: 1_048_576,
  };
}

function blockReceipt({ id, actions, broadcast }: Transaction): object {
  const { header, ...packed } = broadcast ?? { header: {}, signatures: [], packed_trx: '' };
  const transaction = { ...header, context_free_actions: [], actions: actions.map(actionJson) };
  const unused = { compression: 'none', packed_context_free_data: '', context_free_data: [] };
  return { ...EXECUTED, trx: { id, ...packed, ...unused, transaction } };
}

export function blockReply(chain: Chain, { oldest, head }: BlockLog, numberOrId: string): object {
  const { blocks, transactions } = chain;
  const isId = numberOrId.length === 64;
  const block = isId ? Number.parseInt(numberOrId.slice(0, 8), 16) : Number(numberOrId);
  const exists = Number.isInteger(block) && block >= oldest && block <= head;
  if (!exists || (isId && blocks.idOf(block) !== numberOrId)) {
    throw new NodeError('unknown_block_exception', `Could not find block: ${numberOrId}`);
  }
  return {
    id: blocks.idOf(block),
    block_num: block,
    timestamp: chainTime(blocks.timeOf(block)),
    previous: blocks.idOf(block - 1),
    ref_block_prefix: blocks.prefixOf(block),
    producer: PRODUCER,
    // Any well-formed signature will do: blocks here are not signed.
    producer_signature:
      'SIG_K1_111111111111111111111111111111111111111111111111111111111111111116uk5ne',
    confirmed: 0,
    schedule_version: 0,
    new_producers: null,
    transaction_mroot: NO_HASH,
    action_mroot: NO_HASH,
    transactions: transactions
      .slice(chain.firstIndexFrom(block), chain.firstIndexFrom(block + 1))
      .map(blockReceipt),
  };
}

function packedAbi({ accounts }: Chain, account: string): string {
  const abi = contractOf(accounts, account)?.abi;
  return abi ? Buffer.from(Serializer.encode({ object: abi }).array).toString('base64') : '';
}

/** Wombat's library asks for the code too, and never reads it. */
export function rawCodeAndAbiReply(chain: Chain, account: string): object {
  return { account_name: account, wasm: '', abi: packedAbi(chain, account) };
}

export function rawAbiReply(chain: Chain, account: string): object {
  const packed = packedAbi(chain, account);
  const hash = packed ? sha256(packed) : NO_HASH;
  return { account_name: account, code_hash: hash, abi_hash: hash, abi: packed };
}

export function acceptanceReply({ blocks }: Chain, { id, block, traces }: Transaction): object {
  const place = { block_num: block, block_time: chainTime(blocks.timeOf(block)) };
  const action_traces = traces.flatMap(({ action, receivers, creator }, index) =>
    receivers.map((receiver) => ({
      action_ordinal: index + 1,
      creator_action_ordinal: creator,
      receiver,
      act: actionJson(action),
      trx_id: id,
      ...place,
      except: null,
    })),
  );
  const costs = { elapsed: 250, net_usage: 160, scheduled: false };
  const processed = { id, ...place, receipt: EXECUTED, ...costs, action_traces, except: null };
  return { transaction_id: id, processed };
}
