import { formatCount } from '@bananas/domain/text/format-count';
import type { ScanRow } from '../../contract/scanner';
import { Select } from '@bananas/ui/controls/field';
import { Row } from '@bananas/ui/layout/layout';
import { PagedTable } from '@bananas/ui/lists/record-table';
import { EmptyState } from '@bananas/ui/feedback/states';
import { type ReactNode, useState } from 'react';
import { COLUMNS } from './columns';
import { SHOWN_STATUSES, shownStatus } from './shown-status';

const PAGE_SIZE = 50;
const FILTERS = ['All', ...SHOWN_STATUSES];

function matching(rows: readonly ScanRow[], filter: string): readonly ScanRow[] {
  return filter === 'All' ? rows : rows.filter((row) => shownStatus(row) === filter);
}

export function ResultTable({ rows }: { rows: readonly ScanRow[] }): ReactNode {
  const [filter, setFilter] = useState('All');
  const shown = matching(rows, filter);

  return (
    <>
      <Row>
        <Select
          label="Filter by status"
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        >
          {FILTERS.map((each) => (
            <option key={each} value={each}>
              {each} ({formatCount(matching(rows, each).length)})
            </option>
          ))}
        </Select>
      </Row>
      {shown.length === 0 ? (
        <EmptyState title="No results">None of these NFTs has that status.</EmptyState>
      ) : (
        <PagedTable
          key={filter}
          label="Scan results"
          columns={COLUMNS}
          items={shown}
          getKey={(row) => row.asset_id}
          pageSize={PAGE_SIZE}
        />
      )}
    </>
  );
}
