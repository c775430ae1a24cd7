import { announceHoldings } from '../services/holdings';
import { toast } from '../services/toast';
import { walletStore } from '../services/wallet';
import { type ActivityRecord, activityStore, loadRecord, loadRecords } from './activity-store';
import { checkActivity, checkIfSeen, checkSoon, stopChecking } from './check-activity';

/** For work that is begun on another device. */
const IDLE_CHECK_MS = 120_000;

function announce(record: ActivityRecord): void {
  const { state, announced, title, message = title, description, tone = 'success' } = record;
  if (announced) return;
  announceHoldings(record);
  toast[state === 'done' ? tone : 'error'](message, { description, id: record.id });
}

/** Every tab runs this, for its own changes and for those that it reads from the others. */
function onChange(record: ActivityRecord, before: ActivityRecord | undefined): void {
  if (record === before || record.account !== walletStore.getState().account) return;
  if (record.state === 'not_sent') return;
  if (record.state !== 'unconfirmed') {
    if (before && before.state !== record.state) announce(record);
    return;
  }
  // The tab that began it may be closed at any moment.
  checkSoon();
  const hasMoved = record.received !== before?.received || record.txid !== before.txid;
  if (record.received && hasMoved) announceHoldings();
}

/** Keeps the activity list true for as long as the page lives. Returns what stops it. */
export function followActivity(): () => void {
  loadRecords();
  const listening = new AbortController();
  const { signal } = listening;

  window.addEventListener('storage', ({ key }) => loadRecord(key), { signal });
  window.addEventListener('online', checkIfSeen, { signal });
  document.addEventListener('visibilitychange', checkIfSeen, { signal });
  const idleChecks = setInterval(checkIfSeen, IDLE_CHECK_MS);

  const stops = [
    activityStore.subscribe(({ records }, last) => {
      const before = new Map(last.records.map((record) => [record.id, record]));
      for (const record of records) onChange(record, before.get(record.id));
    }),
    walletStore.subscribe(({ account, hasToken }, last) => {
      if (account !== last.account) stopChecking();
      if (account !== last.account || hasToken !== last.hasToken) void checkActivity();
    }),
    () => listening.abort(),
    () => clearInterval(idleChecks),
    stopChecking,
  ];
  void checkActivity();
  return () => stops.forEach((stop) => stop());
}
