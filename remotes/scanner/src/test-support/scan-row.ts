import type { ScanRow } from '../../contract/scanner';

export function scanRow(id: string | number, changes: Partial<ScanRow> = {}): ScanRow {
  return {
    asset_id: String(id),
    template_id: 898535,
    rarity: 'rare',
    staked_wallet: 'alice',
    current_owner: 'alice',
    days_left: 12,
    status: 'OK',
    month_idx: 2,
    whereabouts: 'held',
    ...changes,
  };
}
