import { MAX_LOGS_PER_UPLOAD, MAX_UPLOAD_BYTES } from '@bananas/domain/wire/logs';
import type { LogEntry } from '@bananas/host';
import * as v from 'valibot';
import { functionUrl, viaFetch } from '../backend/transports';
import { readStored, writeStored } from '../browser-storage';
import { readLog } from './stored-log';

const UPLOADED_KEY = 'perfLogsUploadedUntil';
const INTERVAL_MS = 60_000;

function nextBatch(): LogEntry[] {
  const uploadedUntil = readStored(UPLOADED_KEY, v.number()) ?? 0;
  let logs = readLog()
    .filter(({ timestamp }) => timestamp > uploadedUntil)
    .slice(0, MAX_LOGS_PER_UPLOAD);
  while (new Blob([JSON.stringify({ logs })]).size > MAX_UPLOAD_BYTES) {
    logs = logs.slice(0, logs.length / 2);
  }
  return logs;
}

function markUploaded(logs: readonly LogEntry[]): void {
  writeStored(UPLOADED_KEY, logs.at(-1)?.timestamp);
}

/** Is not itself logged, or there would always be something left to send. */
export async function uploadLog(): Promise<number> {
  const logs = nextBatch();
  if (logs.length === 0) return 0;
  await viaFetch({ path: 'logs', body: { logs }, headers: {}, signal: undefined });
  markUploaded(logs);
  return logs.length;
}

function sendBeacon(): void {
  const logs = nextBatch();
  if (logs.length > 0 && navigator.sendBeacon(functionUrl('logs'), JSON.stringify({ logs }))) {
    markUploaded(logs);
  }
}

export function startLogUploads(): void {
  // What fails to go now goes with the next upload.
  setInterval(() => void uploadLog().catch(() => {}), INTERVAL_MS);
  window.addEventListener('pagehide', sendBeacon);
  // A phone may discard a hidden page without a `pagehide`.
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) sendBeacon();
  });
}
