import { errorCode, errorMessage } from '@bananas/domain/errors';
import { SCAN_BATCH, ScanAnswer, type ScanRow } from '../../contract/scanner';
import { callFunction } from '@bananas/host';

export const MAX_SCAN_IDS = 20_000;
const BUSY_WAIT_MS = 10_000;
const BUSY_WAITS = 12;

export interface PastedIds {
  /** In the order given, each once. */
  ids: string[];
  repeats: number;
  /** Such as `1.09951E+12`: a spreadsheet has thrown the last digits away. */
  rounded: string[];
  unreadable: string[];
}

export interface WalletScan {
  mode: 'wallet';
  wallet: string;
  includeInactive: boolean;
}
export interface AssetsScan extends PastedIds {
  mode: 'assets';
}
export type Scan = WalletScan | AssetsScan;

export interface ScanProgress {
  scanned: number;
  /** The server has asked us to come back shortly. */
  waiting: boolean;
}

export interface Findings {
  rows: ScanRow[];
  notFound: string[];
  /** Whether any of them may be out of date. */
  stale: boolean;
}

interface Watcher {
  signal: AbortSignal;
  onProgress: (progress: ScanProgress) => void;
}

function calls(scan: Scan): { name: string; body: Record<string, unknown> }[] {
  if (scan.mode === 'wallet') {
    const body = {
      wallet: scan.wallet,
      include_inactive: scan.includeInactive,
      require_account: true,
    };
    return [{ name: 'scanner/scan/wallet', body }];
  }
  return Array.from({ length: Math.ceil(scan.ids.length / SCAN_BATCH) }, (_, batch) => ({
    name: 'scanner/scan/assets',
    body: { asset_ids: scan.ids.slice(batch * SCAN_BATCH, (batch + 1) * SCAN_BATCH) },
  }));
}

/** The server limits scans per minute, so a refused batch waits and is sent again. */
export async function runScan(scan: Scan, { signal, onProgress }: Watcher): Promise<Findings> {
  let rows: ScanRow[] = [];
  for (const { name, body } of calls(scan)) {
    for (let waits = 0; ; waits++) {
      signal.throwIfAborted();
      onProgress({ scanned: rows.length, waiting: waits > 0 });
      try {
        rows = rows.concat(await callFunction(name, { body, answer: ScanAnswer, signal }));
        break;
      } catch (error) {
        if (errorCode(error) !== 'rate_limited' || waits === BUSY_WAITS) throw error;
      }
      onProgress({ scanned: rows.length, waiting: true });
      await new Promise((resolve) => setTimeout(resolve, BUSY_WAIT_MS));
    }
  }
  const isFound = ({ whereabouts }: ScanRow): boolean => whereabouts !== 'not_found';
  const notFound = rows.filter((row) => !isFound(row)).map((row) => row.asset_id);
  return { rows: rows.filter(isFound), notFound, stale: rows.some((row) => row.stale) };
}

export function whyScanFailed(error: unknown): string {
  return errorMessage(error, 'Scan failed');
}
