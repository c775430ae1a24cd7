import { parseQuantity, TOKEN_SYMBOL } from '@bananas/domain/money/amount';
import * as v from 'valibot';
import type { Connection } from '../connection';
import { request } from '../request';
import { getTableRows } from './get-table-rows';
import { NodeError } from './node-error';

export interface TokenStat {
  /** In the token's smallest unit. */
  supply: bigint;
  maxSupply: bigint;
  precision: number;
  issuer: string;
}

const Quantity = v.pipe(v.string(), v.regex(/^\d+(\.\d+)? [A-Z]+$/));

const StatRow = v.pipe(
  v.object({ supply: Quantity, max_supply: Quantity, issuer: v.string() }),
  v.transform((stat): TokenStat => ({
    supply: BigInt(stat.supply.replace(/\D/g, '')),
    maxSupply: BigInt(stat.max_supply.replace(/\D/g, '')),
    precision: /\.(\d+)/.exec(stat.supply)?.[1]?.length ?? 0,
    issuer: stat.issuer,
  })),
);

const BalanceReply = v.pipe(
  v.array(v.string()),
  v.transform(([quantity]) => (quantity === undefined ? 0n : parseQuantity(quantity))),
  v.bigint(),
);

/** The node's codes for an account that does not exist, and for one without such a table. */
const NO_TOKEN_CONTRACT = [3060002, 3060003];

function isNoTokenContract(error: unknown): boolean {
  const refusal = error instanceof Error && v.safeParse(NodeError, error.cause);
  return !!refusal && refusal.success && NO_TOKEN_CONTRACT.includes(refusal.output.code);
}

/** Undefined when `contract` has no BANANAS. */
export async function getTokenStat(
  chain: Connection,
  contract: string,
): Promise<TokenStat | undefined> {
  const query = { code: contract, scope: TOKEN_SYMBOL, table: 'stat', limit: 1 };
  try {
    return (await getTableRows(chain, query, StatRow)).rows[0];
  } catch (error) {
    if (isNoTokenContract(error)) return undefined;
    throw error;
  }
}

/** The BANANAS that `account` holds on chain, in units. */
export function getTokenBalance(
  chain: Connection,
  contract: string,
  account: string,
): Promise<bigint> {
  return request(chain, {
    path: '/v1/chain/get_currency_balance',
    body: { code: contract, account, symbol: TOKEN_SYMBOL },
    answer: BalanceReply,
  });
}
