import type { MAX_ACTIVITY_IDS, MAX_ACTIVITY_REQUESTS } from '@bananas/domain/wire/activity';
import { callFunction } from '../services/backend';
import { service } from '../services/installed-services';
import { walletStore } from '../services/wallet';
import { type ActivityRecord, activityStore, updateRecord } from './activity-store';
import { applyAnswer } from './apply-answer';
import { readRefusal } from './read-refusal';

/** A tab that has not renewed its record for this long has been closed or reloaded. */
export const ABANDONED_MS = 5000;
/** Later than this, a call that goes out would take the collector by surprise. */
const RESEND_MS = 10 * 60_000;
const RETRY_MS = 3000;
/** The most of each that the server takes in one call. The types hold them to its figures. */
const MAX_IDS: typeof MAX_ACTIVITY_IDS = 100;
const MAX_REQUESTS: typeof MAX_ACTIVITY_REQUESTS = 20;

let timer: ReturnType<typeof setTimeout> | undefined;
let lastCheck: Promise<void> = Promise.resolve();
let waitingCheck: Promise<void> | undefined;
let session = new AbortController();

function clearTimer(): void {
  clearTimeout(timer);
  timer = undefined;
}

function unconfirmed(account: string | null): ActivityRecord[] {
  const { records } = activityStore.getState();
  return records.filter((record) => record.account === account && record.state === 'unconfirmed');
}

function isBeingSent({ sending, updatedAt }: ActivityRecord): boolean {
  return sending === true && Math.abs(Date.now() - updatedAt) < ABANDONED_MS;
}

/** Under the first `request_id`, so it cannot run twice. Rejects when no answer came. */
async function sendAgain(record: ActivityRecord, signal: AbortSignal): Promise<void> {
  const { id, resend, received, refusal, startedAt } = record;
  if (!resend || received || refusal || Math.abs(Date.now() - startedAt) > RESEND_MS) return;
  const body = { ...resend.body, request_id: id };
  // The tab that began it may only be asleep, and must learn that its try is not the only one.
  updateRecord(id, { sending: false });
  try {
    await service('callFunction')(resend.name, { body, auth: 'wallet', signal });
  } catch (error) {
    const reason = readRefusal(error);
    if (reason === undefined) throw error;
    updateRecord(id, { refusal: reason });
  }
}

/** Gives the time to wait before asking again. */
async function ask(account: string, signal: AbortSignal): Promise<number> {
  const records = unconfirmed(account).filter((record) => !isBeingSent(record));
  const ids = records
    .flatMap(({ received, itemId }) => (received && itemId) || [])
    .slice(0, MAX_IDS);
  // Asking about a request that has not run also stops it from ever running, so the answer is final.
  const inDoubt = records
    .filter(({ received, itemId }) => !received || !itemId)
    .slice(0, MAX_REQUESTS);
  for (const record of inDoubt) await sendAgain(record, signal);

  const body = { account, ids, requests: inDoubt.map(({ id }) => id) };
  const answer = await callFunction('activity', {
    body,
    auth: 'wallet',
    answer: service('activityAnswer'),
    signal,
  });
  signal.throwIfAborted();
  applyAnswer(account, ids, answer);
  const isInDoubt = unconfirmed(account).some(({ received }) => !received);
  return isInDoubt ? Math.min(RETRY_MS, answer.poll_after_ms) : answer.poll_after_ms;
}

async function checkOnce(): Promise<void> {
  waitingCheck = undefined;
  clearTimer();
  const { account, hasToken } = walletStore.getState();
  if (!account) return;
  if (!hasToken) {
    // The next signature may be given for something else, so it must send none of these.
    for (const { id, resend } of unconfirmed(account)) {
      if (resend) updateRecord(id, { resend: undefined });
    }
    return;
  }
  const { signal } = session;
  const wait = await ask(account, signal).catch(() => RETRY_MS);
  if (signal.aborted) return;
  clearTimer();
  checkSoon(wait);
}

/** A hidden tab asks nothing until it is shown again. */
export function checkIfSeen(): void {
  if (!document.hidden) void checkActivity();
}

/** Asks after `wait` if anything is unconfirmed by then. A check that is already planned stands. */
export function checkSoon(wait: number = ABANDONED_MS): void {
  timer ??= setTimeout(() => {
    timer = undefined;
    if (unconfirmed(walletStore.getState().account).length > 0) checkIfSeen();
  }, wait);
}

/** Asks the server about all of the account's work, and goes on asking while any is unconfirmed. */
export function checkActivity(): Promise<void> {
  if (!waitingCheck) lastCheck = waitingCheck = lastCheck.then(checkOnce);
  return waitingCheck;
}

/** For when the account leaves: the next one's token must not carry its calls. */
export function stopChecking(): void {
  clearTimer();
  session.abort();
  session = new AbortController();
  lastCheck = Promise.resolve();
}
