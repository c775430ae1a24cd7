import { scrubSecrets } from '@bananas/domain/text/scrub-secrets';
import type { LogEntry } from '@bananas/host';
import * as v from 'valibot';
import { readStored, writeStored } from '../browser/browser-storage';

const STORAGE_KEY = 'perfLogs';
const MAX_ENTRIES = 500;
const MAX_NAME_LENGTH = 60;
const MAX_MESSAGE_LENGTH = 300;

const Entries = v.array(
  v.object({
    timestamp: v.number(),
    category: v.string(),
    action: v.string(),
    duration: v.number(),
    success: v.boolean(),
    message: v.optional(v.string()),
  }),
);

function clean(text: string, maxLength: number): string {
  return scrubSecrets(text).slice(0, maxLength);
}

export function readLog(): LogEntry[] {
  return readStored(STORAGE_KEY, Entries) ?? [];
}

export function recordEntry(entry: Omit<LogEntry, 'timestamp'>): void {
  const entries = readLog();
  entries.push({
    // No two are equal, so one timestamp can mark how far the upload has come.
    timestamp: Math.max(Date.now(), (entries.at(-1)?.timestamp ?? 0) + 1),
    category: clean(entry.category, MAX_NAME_LENGTH),
    action: clean(entry.action, MAX_NAME_LENGTH),
    duration: Math.round(entry.duration) || 0,
    success: entry.success,
    message: entry.message && clean(entry.message, MAX_MESSAGE_LENGTH),
  });
  writeStored(STORAGE_KEY, entries.slice(-MAX_ENTRIES));
}

export function clearLog(): void {
  writeStored(STORAGE_KEY, []);
}
