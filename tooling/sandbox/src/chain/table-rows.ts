import type { ABI } from '@wharfkit/antelope';
import * as v from 'valibot';
import type { Chain } from './chain';
import { contractOf, decode } from './contracts';
import { nameToValue, symbolToValue, valueToName } from './names';
import { NodeError } from './node-error';
import { type Row, rowsFrom } from './tables';

const Key = v.nullish(v.pipe(v.union([v.string(), v.number()]), v.transform(String)), '');

export const TableQuery = v.object({
  code: v.string(),
  scope: Key,
  table: v.string(),
  lower_bound: Key,
  upper_bound: Key,
  key_type: v.nullish(v.string()),
  limit: v.nullish(v.pipe(v.union([v.string(), v.number()]), v.transform(Number), v.number()), 10),
  json: v.nullish(v.boolean(), false),
  reverse: v.nullish(v.boolean(), false),
  show_payer: v.nullish(v.boolean(), false),
});

/** nodeos tries a number, then a name, then a symbol. */
function toKey(text: string): bigint {
  if (/^\d+$/.test(text) && BigInt(text) < 2n ** 64n) return BigInt(text);
  if (/^[a-z1-5.]{0,13}$/.test(text.trim())) return nameToValue(text.trim());
  if (/^[A-Z]{1,7}$/.test(text)) return symbolToValue(text);
  throw new NodeError('name_type_exception', `Could not convert '${text}' to a table key`);
}

export function unknownAccount(name: string): NodeError {
  const detail = `unable to retrieve account info (unknown key (eosio::chain::name): ${name})`;
  return new NodeError('account_query_exception', detail);
}

const decoded = new WeakMap<Row, { abi: ABI; data: unknown }>();

/** A write replaces a row, so its JSON holds until the contract gets another ABI. */
function rowJson(abi: ABI, type: string, row: Row): unknown {
  if (decoded.get(row)?.abi !== abi) decoded.set(row, { abi, data: decode(abi, type, row.data) });
  return decoded.get(row)?.data;
}

/** The answer of `get_table_rows`, by primary key. A node may stop at `mostRows`, short of `limit`. */
export function tableRows(
  { accounts, tables }: Chain,
  query: v.InferOutput<typeof TableQuery>,
  { revision = Infinity, mostRows = Infinity } = {},
): { rows: unknown[]; more: boolean; next_key: string } {
  if (!accounts.has(query.code)) throw unknownAccount(query.code);
  const abi = contractOf(accounts, query.code)?.abi;
  const type = abi?.tables.find(({ name }) => String(name) === query.table)?.type;
  if (!abi || !type) {
    const detail = `Table ${query.table} is not specified in the ABI`;
    throw new NodeError('contract_table_query_exception', detail);
  }

  const toBound = query.key_type === 'name' ? nameToValue : toKey;
  const upper = query.upper_bound ? toBound(query.upper_bound) : 2n ** 64n;
  const table = tables.at(nameToValue(query.code), toKey(query.scope), nameToValue(query.table));
  const ascending = rowsFrom(table, toBound(query.lower_bound), revision);
  const ordered = query.reverse
    ? [...ascending].filter(([key]) => key <= upper).reverse()
    : ascending;

  const rows: unknown[] = [];
  const limit = Math.min(query.limit < 0 ? Infinity : query.limit, mostRows);
  for (const [key, row] of ordered) {
    if (key > upper) break;
    if (rows.length >= limit) return { rows, more: true, next_key: String(key) };
    const data = query.json ? rowJson(abi, type, row) : Buffer.from(row.data).toString('hex');
    rows.push(query.show_payer ? { data, payer: valueToName(row.payer) } : data);
  }
  return { rows, more: false, next_key: '' };
}

const BalanceRows = v.array(v.object({ balance: v.string() }));

/** Every token that `account` holds on the contract `code`, such as `1.00000000 WAX`. */
export function balancesOf(
  chain: Chain,
  code: string,
  account: string,
  revision?: number,
): string[] {
  const query = { code, scope: `${account} `, table: 'accounts', json: true, limit: -1 };
  const { rows } = tableRows(chain, v.parse(TableQuery, query), { revision });
  return v.parse(BalanceRows, rows).map(({ balance }) => balance);
}
