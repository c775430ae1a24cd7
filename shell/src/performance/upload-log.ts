import { CodedError, errorMessage } from '@bananas/domain/errors';
import { MAX_LOGS_PER_UPLOAD, MAX_UPLOAD_BYTES } from '@bananas/domain/wire/logs';
import type { LogEntry } from '@bananas/host';
import * as v from 'valibot';
import { functionUrl, viaFetch } from '../backend/transports';
import { readStored, writeStored } from '../browser/browser-storage';
import { readLog } from './stored-log';

const UPLOADED_KEY = 'perfLogsUploadedUntil';
const INTERVAL_MS = 60_000;
/** Each upload is a billed call, so after the first a short log waits this long. */
const RESTING_MINUTES = 6;

function uploadedUntil(): number {
  return readStored(UPLOADED_KEY, v.number()) ?? 0;
}

function unsent(): LogEntry[] {
  const until = uploadedUntil();
  return readLog().filter(({ timestamp }) => timestamp > until);
}

function firstBatch(entries: readonly LogEntry[]): LogEntry[] {
  let logs = entries.slice(0, MAX_LOGS_PER_UPLOAD);
  while (new Blob([JSON.stringify({ logs })]).size > MAX_UPLOAD_BYTES) {
    logs = logs.slice(0, logs.length / 2);
  }
  return logs;
}

function markUploaded(logs: readonly LogEntry[]): void {
  writeStored(UPLOADED_KEY, logs.at(-1)?.timestamp);
}

/** Is not itself logged, or there would always be something left to send. */
async function uploadBatch(entries: readonly LogEntry[]): Promise<number> {
  const logs = firstBatch(entries);
  if (logs.length === 0) return 0;
  await viaFetch({ path: 'logs', body: { logs }, headers: {}, signal: undefined });
  markUploaded(logs);
  return logs.length;
}

/** Sends all that is new, in as many batches as that takes. */
export async function uploadLog(): Promise<number> {
  const entries = unsent();
  let sent = 0;
  try {
    while (sent < entries.length) sent += await uploadBatch(entries.slice(sent));
    return sent;
  } catch (cause) {
    const message = `Uploaded ${sent} of ${entries.length} log entries. ${errorMessage(cause)}`;
    throw sent > 0 ? new CodedError('upload_unfinished', message, { cause }) : cause;
  }
}

/** The page is going, so nothing can hear an answer. Offline, the entries wait for the next visit. */
function sendBeacon(): void {
  const logs = firstBatch(unsent());
  if (logs.length === 0 || !navigator.onLine) return;
  if (navigator.sendBeacon(functionUrl('logs'), JSON.stringify({ logs }))) markUploaded(logs);
}

export function startLogUploads(): void {
  let minutes = 0;
  setInterval(() => {
    if (document.hidden) return;
    const entries = unsent();
    const isDue = minutes++ % RESTING_MINUTES === 0 || entries.length >= MAX_LOGS_PER_UPLOAD / 2;
    // What fails to go now, or stays in a page that a phone discards, goes with the next upload.
    if (isDue) uploadBatch(entries).catch(() => {});
  }, INTERVAL_MS);
  window.addEventListener('pagehide', sendBeacon);
}
