import { appendFileSync, existsSync, mkdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { CodedError } from '@bananas/domain/errors';
import type { ChainEvent } from '../chain/chain';
import type { ClockSetting } from '../timing/clock';

const VERSION = 1;

export type Entry = ChainEvent | { clock: ClockSetting };

interface Header {
  version: number;
  /** The time of the first block. */
  startedAt: number;
}

export interface Journal {
  startedAt: number;
  /** What earlier runs wrote. */
  past: Entry[];
  append: (entry: Entry) => void;
}

function unreadable(path: string, reason: string): CodedError {
  const message = `${path} ${reason}. Move the sandbox's folder away to start afresh.`;
  return new CodedError('unreadable_state', message);
}

function readLines(path: string): [Header?, ...Entry[]] {
  const bytes = existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
  // A line without its end was cut by a kill, before anyone was told of it.
  const whole = bytes.subarray(0, bytes.lastIndexOf('\n') + 1);
  if (whole.length < bytes.length) truncateSync(path, whole.length);
  try {
    return JSON.parse(`[${whole.toString().trimEnd().replaceAll('\n', ',')}]`);
  } catch {
    throw unreadable(path, 'is damaged');
  }
}

/** One JSON line for each change, written before it is answered. With no folder, none is kept. */
export function openJournal(folder: string | undefined, now: number): Journal {
  if (folder === undefined) return { startedAt: now, past: [], append: () => {} };
  mkdirSync(folder, { recursive: true });
  const path = join(folder, 'journal.jsonl');
  const append = (line: Entry | Header): void => appendFileSync(path, `${JSON.stringify(line)}\n`);

  const [header, ...past] = readLines(path);
  if (!header) append({ version: VERSION, startedAt: now });
  else if (header.version !== VERSION) throw unreadable(path, 'is from another version of Bananas');
  return { startedAt: header?.startedAt ?? now, past, append };
}
