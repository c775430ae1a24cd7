import { randomBytes } from 'node:crypto';
import * as v from 'valibot';

const BLOCK_BYTES = 1_000_000;

const TableQuery = v.object({
  table: v.string(),
  lower_bound: v.optional(v.string()),
  upper_bound: v.optional(v.string()),
});

type Handle = (request: Request) => Promise<Response>;

function hex(bytes: number): string {
  return randomBytes(bytes).toString('hex');
}

/** Another game's transaction, as a node lists it. */
function strangersReceipt(): object {
  const action = {
    account: 'another.game',
    name: 'mine',
    authorization: [{ actor: 'stranger', permission: 'active' }],
    data: { miner: 'stranger', nonce: hex(8), asset_ids: ['1099511627776', '1099511627777'] },
    hex_data: hex(40),
  };
  const transaction = {
    expiration: '2026-01-01T00:00:00',
    ref_block_num: 1,
    ref_block_prefix: 1,
    max_net_usage_words: 0,
    max_cpu_usage_ms: 0,
    delay_sec: 0,
    context_free_actions: [],
    actions: [action],
  };
  const trx = {
    id: hex(32),
    signatures: [`SIG_K1_${hex(47)}`],
    compression: 'none',
    packed_context_free_data: '',
    context_free_data: [],
    packed_trx: hex(90),
    transaction,
  };
  return { status: 'executed', cpu_usage_us: 200, net_usage_words: 16, trx };
}

/** Fills every block to 1 MB with strangers' transactions. */
export function withFullBlocks(next: Handle): Handle {
  const count = Math.ceil(BLOCK_BYTES / JSON.stringify(strangersReceipt()).length);
  const filling = Array.from({ length: count }, strangersReceipt);
  return async (request) => {
    const response = await next(request);
    if (!response.ok || !request.url.endsWith('/v1/chain/get_block')) return response;
    const block = v.parse(
      v.looseObject({ transactions: v.array(v.unknown()) }),
      await response.json(),
    );
    return Response.json({ ...block, transactions: [...block.transactions, ...filling] });
  };
}

/** Shows these NFTs, by id with their templates, in any wallet. Minting 100,000 would take too long. */
export function withHoldings(next: Handle, collection: string, held: Map<number, number>): Handle {
  return async (request) => {
    if (!request.url.endsWith('/get_table_rows')) return next(request);
    const query = v.parse(TableQuery, await request.clone().json());
    const [first, last] = [Number(query.lower_bound), Number(query.upper_bound)];
    if (query.table !== 'assets' || !held.has(first)) return next(request);
    const rows = Array.from({ length: last - first + 1 }, (_, step) => ({
      asset_id: String(first + step),
      collection_name: collection,
      template_id: held.get(first + step),
    }));
    return Response.json({ rows, more: false, next_key: '' });
  };
}
