import { bananas } from '@bananas/domain/money/amount';
import type { HistoryItem } from '@bananas/domain/wire/history';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { toCsv } from './to-csv';

function rowOf(fields: Partial<HistoryItem>) {
  const item = {
    id: '1',
    kind: 'claim',
    title: 'Claim',
    state: 'done',
    direction: 'in',
    amount: 5,
    amount_units: bananas(5),
    balance: 'off_chain',
    at: 0,
    txid: null,
    note: null,
  } as const;
  return Papa.parse<Record<string, string>>(toCsv([{ ...item, ...fields }]), { header: true })
    .data[0];
}

test.each([
  ['a claim', {}, 5, 0],
  ['a withdrawal', { direction: 'out' }, -5, 5],
  ['a pending withdrawal', { direction: 'out', state: 'pending' }, -5, 0],
  ['a refunded withdrawal', { direction: 'out', state: 'refunded' }, 0, 0],
  ['an order', { direction: 'out', balance: 'wallet' }, 0, -5],
  ['a refunded order', { direction: 'out', balance: 'wallet', state: 'refunded' }, 0, -5],
  ['a failed burn', { direction: 'out', balance: 'wallet', state: 'failed' }, 0, 0],
] as const)('%s changes the two balances by exact numbers', (_, fields, offChain, wallet) => {
  expect(rowOf(fields)).toMatchObject({
    time_utc: '1970-01-01T00:00:00.000Z',
    amount: '5.00000000',
    off_chain_change: offChain.toFixed(8),
    wallet_change: wallet.toFixed(8),
  });
});

test.each(['=1+1', '-1.0+A1', '@A1', '\t=1', '-1.0\n=1'])('an NFT named %j stays text', (note) => {
  expect(rowOf({ note }).note).toBe(`'${note}`);
});
