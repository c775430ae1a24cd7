import { CodedError } from '@bananas/domain/errors';
import * as v from 'valibot';
import type { Connection } from '../connection';
import { request } from '../request';

export interface TableQuery {
  code: string;
  /** An account name or a token symbol. */
  scope: string;
  table: string;
  /** Both bounds are inclusive. */
  lowerBound?: string | undefined;
  upperBound?: string | undefined;
  limit: number;
}

export interface TableRows<T> {
  rows: T[];
  /** The `lowerBound` of the rows that follow. Undefined when there are none. */
  nextKey: string | undefined;
}

/** A node reads a name made of digits as a number, unless a space follows it. */
export function nameKey(name: string): string {
  return /^\d+$/.test(name) ? `${name} ` : name;
}

/** A node cuts a page short when its time is up, so this asks on until it has `limit` rows. */
export async function getTableRows<T>(
  chain: Connection,
  { code, scope, table, lowerBound, upperBound, limit }: TableQuery,
  row: v.GenericSchema<unknown, T>,
): Promise<TableRows<T>> {
  const answer = v.object({ rows: v.array(row), more: v.boolean(), next_key: v.string() });
  const rows: T[] = [];
  let from = lowerBound;
  do {
    const page = await request(chain, {
      path: '/v1/chain/get_table_rows',
      body: {
        json: true,
        code,
        scope: nameKey(scope),
        table,
        lower_bound: from,
        upper_bound: upperBound,
        limit: limit - rows.length,
      },
      answer,
    });
    rows.push(...page.rows);
    if (!page.more) return { rows, nextKey: undefined };
    if (!page.next_key || page.next_key === from) {
      throw new CodedError('bad_reply', `The node made no progress in the table ${table}`);
    }
    from = page.next_key;
  } while (rows.length < limit);
  return { rows, nextKey: from };
}
