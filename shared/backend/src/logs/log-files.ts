import type { LogEntry } from '@bananas/domain/wire/logs';
import type { Deps } from '../deps/deps';

import { Refusal } from '../errors/refusal';
import { randomHex } from '../deps/random-hex';
import { serviceClient, unavailable } from '../supabase/service-client';

const BUCKET = 'logs';

/** Storage lists one folder at a time, so all files lie side by side, named to sort by time. */
export async function storeLog(deps: Deps, logs: readonly LogEntry[]): Promise<void> {
  const time = new Date(deps.clock.real()).toISOString().replace(/[:.]/g, '-');
  const path = `${time}_${randomHex(deps, 4)}.json`;
  const { error } = await serviceClient(deps)
    .storage.from(BUCKET)
    .upload(path, JSON.stringify({ logs }), { contentType: 'application/json' });
  if (error) throw unavailable('storage');
}

/** In milliseconds. NaN for a file that `storeLog` did not name. */
export function storedAt(path: string): number {
  return Date.parse(path.replace(/T(\d\d)-(\d\d)-(\d\d)-(\d{3})Z_.*/, 'T$1:$2:$3.$4Z'));
}

async function listPaths(deps: Deps, limit: number, order: 'asc' | 'desc'): Promise<string[]> {
  const { data, error } = await serviceClient(deps)
    .storage.from(BUCKET)
    .list('', { limit, sortBy: { column: 'name', order } });
  if (error) throw unavailable('storage');
  return data.map(({ name }) => name);
}

export function listNewestLogs(deps: Deps, limit: number): Promise<string[]> {
  return listPaths(deps, limit, 'desc');
}

export function listOldestLogs(deps: Deps, limit: number): Promise<string[]> {
  return listPaths(deps, limit, 'asc');
}

export async function deleteLogs(deps: Deps, paths: string[]): Promise<void> {
  const { error } = await serviceClient(deps).storage.from(BUCKET).remove(paths);
  if (error) throw unavailable('storage');
}

export async function readLog(deps: Deps, path: string): Promise<{ logs: LogEntry[] }> {
  const { data, error } = await serviceClient(deps).storage.from(BUCKET).download(path);
  // Storage answers 400, and puts its real status in the body.
  if (error?.statusCode === '404') throw new Refusal(404, 'log_not_found', 'There is no such log.');
  if (error) throw unavailable('storage');
  return JSON.parse(await data.text());
}
