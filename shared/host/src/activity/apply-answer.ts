import type { ActivityAnswer, ActivityItem, Receipt } from '@bananas/domain/wire/activity';
import { toast } from '../services/toast';
import {
  type ActivityRecord,
  activityStore,
  addRecord,
  findRecord,
  removeRecord,
  updateRecord,
} from './activity-store';

function failed(record: ActivityRecord, reason: string | undefined): Partial<ActivityRecord> {
  const { title, failure, nothingLost = 'Nothing was lost.' } = record;
  // What the wallet signed may be on chain all the same, so only this much is known.
  const isInterrupted = reason === undefined && record.itemId && !record.received;
  const message = isInterrupted
    ? `${title} was interrupted`
    : (failure ?? reason ?? `${title} did not go through`);
  const cause = reason ?? 'It did not reach the server.';
  const sentences = [
    cause === message ? '' : cause,
    cause.toLowerCase().includes(nothingLost.toLowerCase()) ? '' : nothingLost,
  ];
  return { state: 'failed', message, description: sentences.join(' ').trim() };
}

function forget({ id, title }: ActivityRecord): void {
  removeRecord(id);
  toast.info(`The server no longer has a record of: ${title}`, {
    description: 'Your history shows whether it went through.',
  });
}

function applyReceipt(record: ActivityRecord, { state, item_id, outcome }: Receipt): void {
  if (state === 'forgotten') forget(record);
  else if (state === 'never_ran') updateRecord(record.id, failed(record, record.refusal));
  else if (item_id) updateRecord(record.id, { received: true, itemId: item_id });
  else updateRecord(record.id, { received: true, state, ...outcome });
}

function applyItem(record: ActivityRecord, item: ActivityItem): void {
  const { state, detail, outcome } = item;
  const notice = item.notice ?? undefined;
  const reading = {
    txid: item.txid ?? undefined,
    detail,
    secondsLeft: item.seconds_left ?? undefined,
  };
  if (state === 'pending') updateRecord(record.id, { ...reading, description: notice });
  else if (outcome && state !== 'not_sent')
    updateRecord(record.id, { ...reading, state, description: undefined, ...outcome });
  else if (state === 'done') updateRecord(record.id, { ...reading, state });
  else updateRecord(record.id, { ...reading, ...failed(record, notice ?? record.refusal) });
}

/** Work that began on another device, or in a remote that keeps no record. */
function adoptUnknown(account: string, items: readonly ActivityItem[]): void {
  const own = activityStore.getState().records.filter((record) => record.account === account);
  // One of these items may be that record's.
  if (own.some(({ state, itemId }) => state === 'unconfirmed' && !itemId)) return;
  for (const { id, kind, title, state } of items) {
    const isKnown = own.some((record) => record.itemId === id && record.state !== 'failed');
    if (state !== 'pending' || isKnown) continue;
    addRecord({ id, itemId: id, account, kind, title, state: 'unconfirmed', received: true });
  }
}

/** `askedIds` are the items that the call named: the server answers each one that it knows. */
export function applyAnswer(
  account: string,
  askedIds: readonly string[],
  { items, requests }: ActivityAnswer,
): void {
  for (const receipt of requests) {
    const record = findRecord(receipt.request_id);
    if (record) applyReceipt(record, receipt);
  }
  adoptUnknown(account, items);
  for (const record of activityStore.getState().records) {
    if (record.state !== 'unconfirmed' || !record.received || !record.itemId) continue;
    const item = items.find(({ id }) => id === record.itemId);
    // An answer that was asked for before the server had this record cannot end it.
    const isAnswered =
      askedIds.includes(record.itemId) ||
      requests.some(({ request_id }) => request_id === record.id);
    if (item && (isAnswered || item.state === 'pending')) applyItem(record, item);
    else if (!item && isAnswered) forget(record);
  }
}
