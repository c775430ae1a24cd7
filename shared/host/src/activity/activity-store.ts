import { useMemo } from 'react';
import * as v from 'valibot';
import { createStore, useStore, type StoreApi } from 'zustand';
import { useWallet } from '../services/wallet';

/** `not_sent` has not left this browser. `failed` has lost nothing. */
export type ActivityState = 'not_sent' | 'unconfirmed' | 'done' | 'failed';

/** One action that moves value. It leaves `unconfirmed` only on the server's word. */
export interface Activity {
  id: string;
  /** Named by the feature, such as `withdrawal`. */
  kind: string;
  title: string;
  state: ActivityState;
  /** Whether the server is known to have it, and so finishes it without this browser. */
  received: boolean;
  /** Its outcome, once it has one. */
  message?: string;
  /** More about the outcome, or why it waits. */
  description?: string;
  /** The server's name for the work, such as an order's id. */
  itemId?: string;
  txid?: string;
  secondsLeft?: number;
  /** What the server last said of it, in the feature's own format. */
  detail?: unknown;
  /** In milliseconds, on this device's clock. */
  startedAt: number;
  updatedAt: number;
}

const Text = v.optional(v.string());
const ActivityRecord = v.object({
  id: v.string(),
  account: v.string(),
  kind: v.string(),
  title: v.string(),
  state: v.picklist(['not_sent', 'unconfirmed', 'done', 'failed']),
  received: v.boolean(),
  message: Text,
  description: Text,
  itemId: Text,
  txid: Text,
  secondsLeft: v.optional(v.number()),
  detail: v.optional(v.unknown()),
  startedAt: v.number(),
  updatedAt: v.number(),
  /** A tab is sending it, and renews `updatedAt` while it does. */
  sending: v.optional(v.boolean()),
  /** Why a call was refused. That is no outcome yet: an earlier copy may have got through. */
  refusal: Text,
  failure: Text,
  nothingLost: Text,
  resend: v.optional(v.object({ name: v.string(), body: v.record(v.string(), v.unknown()) })),
  /** Set when a remote has told the collector itself. */
  announced: v.optional(v.boolean()),
  tone: v.optional(v.picklist(['success', 'info'])),
  gained: v.optional(v.array(v.object({ assetId: v.string(), templateId: v.number() }))),
  lost: v.optional(v.array(v.string())),
});
export type ActivityRecord = v.InferOutput<typeof ActivityRecord>;

/** Each record has its own key, so that two tabs never overwrite each other's. */
const KEY_PREFIX = 'activity:';
const FINISHED_KEPT = 30;

interface Records {
  /** Every account’s, newest first. */
  records: readonly ActivityRecord[];
}

export const activityStore: StoreApi<Records> = createStore<Records>(() => ({
  records: [],
}));

function setRecord(id: string, record: ActivityRecord | undefined): void {
  activityStore.setState(({ records }) => ({
    records: [...(record ? [record] : []), ...records.filter((each) => each.id !== id)].toSorted(
      (a, b) => b.startedAt - a.startedAt,
    ),
  }));
}

/** A browser may refuse storage, or have none left. A record then lasts as long as the page. */
function withStorage(work: (storage: Storage) => void): void {
  try {
    work(localStorage);
  } catch {}
}

export function findRecord(id: string): ActivityRecord | undefined {
  return activityStore.getState().records.find((record) => record.id === id);
}

export function removeRecord(id: string): void {
  withStorage((storage) => storage.removeItem(KEY_PREFIX + id));
  setRecord(id, undefined);
}

function saveRecord(record: ActivityRecord): void {
  withStorage((storage) => storage.setItem(KEY_PREFIX + record.id, JSON.stringify(record)));
  setRecord(record.id, record);
}

export function addRecord(record: Omit<ActivityRecord, 'startedAt' | 'updatedAt'>): void {
  const finished = activityStore
    .getState()
    .records.filter(({ account, state }) => account === record.account && state !== 'unconfirmed');
  for (const { id } of finished.slice(FINISHED_KEPT)) removeRecord(id);
  saveRecord({ ...record, startedAt: Date.now(), updatedAt: Date.now() });
}

/** An outcome stands: a slower answer, in this tab or another, cannot undo it. */
export function updateRecord(id: string, change: Partial<ActivityRecord>): void {
  const record = findRecord(id);
  if (!record || record.state === 'done' || record.state === 'failed') return;
  saveRecord({ ...record, ...change, updatedAt: Date.now() });
}

/** As it is stored now, which another tab may have changed a moment ago. */
export function rereadRecord(id: string): ActivityRecord | undefined {
  withStorage((storage) => {
    if (storage.getItem(KEY_PREFIX + id) !== null) loadRecord(KEY_PREFIX + id);
  });
  return findRecord(id);
}

/** Takes in what is stored under this key, by an earlier visit or another tab. */
export function loadRecord(key: string | null): void {
  if (!key?.startsWith(KEY_PREFIX)) return;
  withStorage((storage) => {
    const stored = storage.getItem(key);
    const record = stored === null ? undefined : v.parse(ActivityRecord, JSON.parse(stored));
    setRecord(key.slice(KEY_PREFIX.length), record);
  });
}

export function loadRecords(): void {
  withStorage((storage) => {
    for (let at = 0; at < storage.length; at += 1) loadRecord(storage.key(at));
  });
}

/** The connected account's actions, newest first. */
export function useActivity(): readonly Activity[] {
  const { account } = useWallet();
  const { records } = useStore(activityStore);
  return useMemo(() => records.filter((record) => record.account === account), [records, account]);
}
