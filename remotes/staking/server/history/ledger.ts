import type { HistorySource } from '@bananas/backend/history-source';
import { HISTORY_TITLES, isDebit } from '../../contract/history';
import { accountHistory } from '../account-history';

const ledgerHistory: HistorySource = async ({ db }, account, { before, limit }) => {
  const { entries } = await accountHistory(db, account, before, limit);
  return entries.map(({ state, notice, ...entry }) => ({
    ...entry,
    title: HISTORY_TITLES[entry.kind],
    state: state === 'sent' ? 'pending' : state,
    direction: isDebit(entry) ? 'out' : 'in',
    balance: 'off_chain',
    note: state === 'done' ? null : notice,
  }));
};

export default ledgerHistory;
