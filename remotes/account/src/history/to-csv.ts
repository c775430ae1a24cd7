import { toDecimal } from '@bananas/domain/money/amount';
import type { HistoryItem } from '@bananas/domain/wire/history';
import Papa from 'papaparse';

/** What an item has done to a balance, so that a column sums to that balance's change. */
function changeIn(balance: HistoryItem['balance'], item: HistoryItem): string {
  const isWithdrawal = item.balance === 'off_chain' && item.direction === 'out';
  // A refunded order stays paid: its refund is an item of its own.
  const movedNothing = item.state === 'failed' || (isWithdrawal && item.state === 'refunded');
  if (movedNothing) return toDecimal(0n);
  if (balance === item.balance) {
    return toDecimal(item.direction === 'in' ? item.amount_units : -item.amount_units);
  }
  return toDecimal(isWithdrawal && item.state === 'done' ? item.amount_units : 0n);
}

const COLUMNS: Record<string, (item: HistoryItem) => string | null> = {
  time_utc: ({ at }) => new Date(at).toISOString(),
  kind: ({ kind }) => kind,
  title: ({ title }) => title,
  state: ({ state }) => state,
  amount: ({ amount_units }) => toDecimal(amount_units),
  off_chain_change: (item) => changeIn('off_chain', item),
  wallet_change: (item) => changeIn('wallet', item),
  txid: ({ txid }) => txid,
  note: ({ note }) => note,
};

/** Whatever a spreadsheet would run, but not a negative number. */
const FORMULA = /^(?!-\d+\.\d+$)\s*[=+\-@]/;

export function toCsv(items: readonly HistoryItem[]): string {
  const data = items.map((item) => Object.values(COLUMNS).map((cell) => cell(item)));
  // Without the byte-order mark, Excel reads an NFT's name in the wrong encoding.
  return (
    Papa.BYTE_ORDER_MARK +
    Papa.unparse({ fields: Object.keys(COLUMNS), data }, { escapeFormulae: FORMULA })
  );
}
