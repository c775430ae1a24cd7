import { HISTORY_CALL } from '@bananas/domain/wire/history';
import type { Queryable } from '../database/database';
import { type HistoryPage, type HistoryView, orderHistory } from '../history/order-history';
import { readLedger } from '../history/read-ledger';
import { handleCall } from '../http/handle-call';

async function ledgerHistory(
  db: Queryable,
  account: string,
  page: HistoryPage,
): Promise<HistoryView[]> {
  if (page.balance === 'wallet') return [];
  const { entries } = await readLedger(db, account, page);
  return entries.map(({ state, notice, ...entry }) => ({
    ...entry,
    state: state === 'sent' ? 'pending' : state,
    balance: 'off_chain',
    note: state === 'done' ? null : notice,
  }));
}

const SOURCES = { ledger: ledgerHistory, orders: orderHistory };

/** Merges the two by time. Each keeps its own order, so no page skips or repeats an item. */
export default handleCall(HISTORY_CALL, async ({ before, balance, limit }, { db }, account) => {
  const parts: { name: string; unread: HistoryView[] }[] = [];
  for (const [name, read] of Object.entries(SOURCES)) {
    const unread = await read(db, account, { before: before[name], limit: limit + 1, balance });
    parts.push({ name, unread });
  }
  const items: HistoryView[] = [];
  const next = { ...before };
  const newestOf = ({ unread }: { unread: HistoryView[] }): string => unread[0]?.at ?? '';
  while (items.length < limit) {
    const [part] = parts.toSorted((a, b) => newestOf(b).localeCompare(newestOf(a)));
    const item = part?.unread.shift();
    if (!part || !item) break;
    items.push({ ...item, id: `${part.name}-${item.id}` });
    next[part.name] = item.id;
  }
  return { items, next: parts.some(({ unread }) => unread.length > 0) ? next : null };
});
