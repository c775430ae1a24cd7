import type { ScanRow } from '../../contract/scanner';
import Papa from 'papaparse';
import { shownDaysLeft, shownStatus } from './shown-status';

/** The id again with a `#`, which makes a spreadsheet keep all its digits. */
export const EXACT_ID_COLUMN = 'asset_id_text';

const COLUMNS: Record<string, (row: ScanRow) => string | number | null> = {
  asset_id: (row) => row.asset_id,
  template_id: (row) => row.template_id,
  rarity: (row) => row.rarity,
  staked_wallet: (row) => row.staked_wallet,
  current_owner: (row) => row.current_owner,
  days_left: shownDaysLeft,
  status: shownStatus,
  halving_period: (row) => (row.month_idx === null ? null : row.month_idx + 1),
  whereabouts: (row) => row.whereabouts,
  [EXACT_ID_COLUMN]: (row) => `#${row.asset_id}`,
  warning: (row) =>
    row.stale ? 'May be out of date: a recent transfer cannot be ruled out' : null,
};

export function toCsv(rows: readonly ScanRow[]): string {
  const data = rows.map((row) => Object.values(COLUMNS).map((cell) => cell(row)));
  // Papa's own pattern lets a formula through when the cell has a second line.
  return Papa.unparse({ fields: Object.keys(COLUMNS), data }, { escapeFormulae: /^\s*[=+\-@]/ });
}
