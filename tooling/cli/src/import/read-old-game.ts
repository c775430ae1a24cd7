import type { OldBalance, OldStake } from './old-game';
import { CodedError, errorMessage } from '@bananas/domain/errors';
import {
  readAccount,
  readAmount,
  readAssetId,
  readFlag,
  readOptionalAmount,
  decimalMarks,
} from './read-cells';
import { readColumns, type Row } from './read-columns';
import { type DateOrder, readTime } from './read-time';

const OWNER = { names: ['owner', 'wallet', 'account', 'staked_wallet'] };

export interface Read<Value> {
  values: Value[];
  problems: string[];
}

type CellReader<Key> = <Value>(key: Key, parse: (text: string) => Value) => Value;

/** `read` gives undefined for a row that is left out on purpose. */
function readRows<Key extends string, Value>(
  rows: readonly Row<Key>[],
  read: (cell: CellReader<Key>, row: Row<Key>) => Value | undefined,
): Read<Value> {
  const result: Read<Value> = { values: [], problems: [] };
  for (const row of rows) {
    let column = '';
    try {
      if (row.problem) throw new CodedError('bad_row', row.problem);
      const value = read((key, parse) => {
        column = `, ${key}`;
        return parse(row.cell(key) ?? '');
      }, row);
      if (value !== undefined) result.values.push(value);
    } catch (error) {
      if (!(error instanceof CodedError)) throw error;
      result.problems.push(`${row.where}${column}: ${errorMessage(error)}`);
    }
  }
  return result;
}

export async function readStakes(
  file: string,
  order?: DateOrder,
): Promise<Read<OldStake> & { inactive: number }> {
  const rows = await readColumns(file, {
    nft_id: { names: ['nft_id', 'asset_id'] },
    owner: OWNER,
    staked_at: { names: ['staked_at'] },
    is_active: { names: ['is_active', 'active'], optional: true },
    pending_tokens: { names: ['pending_tokens', 'pending'], optional: true },
  });
  const marks = decimalMarks(rows.map((row) => row.cell('pending_tokens')));
  const read = readRows(rows, (cell, row): OldStake | undefined => {
    if (row.cell('is_active') !== undefined && !cell('is_active', readFlag)) return undefined;
    return {
      where: row.where,
      nftId: cell('nft_id', readAssetId),
      owner: cell('owner', readAccount),
      stakedAt: cell('staked_at', (text) => readTime(text, order)),
      pending: cell('pending_tokens', (text) => readOptionalAmount(text, marks)),
    };
  });
  return { ...read, inactive: rows.length - read.values.length - read.problems.length };
}

export async function readBalances(file: string): Promise<Read<OldBalance>> {
  const rows = await readColumns(file, {
    owner: OWNER,
    balance: { names: ['balance', 'balances_pending', 'pending', 'amount'] },
  });
  const marks = decimalMarks(rows.map((row) => row.cell('balance')));
  return readRows(rows, (cell, { where }) => ({
    where,
    owner: cell('owner', readAccount),
    amount: cell('balance', (text) => readAmount(text, marks)),
  }));
}
