import { SCAN_STATUSES, type ScanRow } from '../../contract/scanner';

export const SHOWN_STATUSES = [...SCAN_STATUSES, 'Not known'] as const;
export type ShownStatus = (typeof SHOWN_STATUSES)[number];

/** No transfer can make an NFT staked, so that much is known even of a stale row. */
export function shownStatus({ status, stale }: ScanRow): ShownStatus {
  return stale && status !== 'Not Staked' ? 'Not known' : status;
}

export function shownDaysLeft(row: ScanRow): number | null {
  return shownStatus(row) === 'Not known' ? null : row.days_left;
}
