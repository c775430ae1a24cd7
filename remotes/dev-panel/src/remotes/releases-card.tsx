import { formatCount } from '@bananas/domain/text/format-count';
import type { ReleaseHealth } from '@bananas/domain/wire/release-reports';
import { Badge } from '@bananas/ui/feedback/badge';
import { Card } from '@bananas/ui/layout/card';
import { type Column, RecordTable } from '@bananas/ui/lists/record-table';
import { HeartPulse } from 'lucide-react';
import type { ReactNode } from 'react';
import { Loaded } from '../api/loaded';
import { useReleases } from '../api/views';
import { formatMs } from '../logs/format-ms';

const ROLES = { live: 'Live', candidate: 'Candidate', fallback: 'Last good' };
const RATE = new Intl.NumberFormat('en', { style: 'percent', maximumSignificantDigits: 2 });

function describeShare({ role, share }: ReleaseHealth): string {
  if (role === 'fallback') return 'on failure';
  return role === 'candidate' && share === 0 ? 'preview only' : `${share}%`;
}

function FailureRate({ attempts, failures, failing }: ReleaseHealth): ReactNode {
  if (attempts === 0) return 'no reports';
  const calm = failures > 0 ? 'warning' : 'success';
  return (
    <>
      <Badge tone={failing ? 'danger' : calm}>{RATE.format(failures / attempts)}</Badge>{' '}
      <small>
        {formatCount(failures)} of {formatCount(attempts)}
      </small>
    </>
  );
}

const COLUMNS: Column<ReleaseHealth>[] = [
  { heading: 'Remote', cell: ({ remote }) => <strong>{remote}</strong> },
  {
    heading: 'Release',
    cell: ({ role, version, release }) => (
      <>
        {ROLES[role]}: {version} <small>{release}</small>
      </>
    ),
  },
  { heading: 'Share', numeric: true, cell: describeShare },
  { heading: 'Failure rate', cell: (release) => <FailureRate {...release} /> },
  {
    heading: 'Median load',
    numeric: true,
    cell: ({ median_ms }) => (median_ms === null ? 'not known' : formatMs(median_ms)),
  },
  {
    heading: 'Commonest error',
    wide: true,
    cell: (each) => <small>{each.commonest_error ?? '–'}</small>,
  },
];

export function ReleasesCard(): ReactNode {
  return (
    <Card title="Health by release" icon={<HeartPulse />}>
      <p>
        What all visitors' browsers have reported in the last 24 hours. Anyone can send a report, so
        look before you roll back.
      </p>
      <Loaded what="the releases' health" query={useReleases()}>
        {({ releases }) => (
          <RecordTable
            label="Health by release"
            columns={COLUMNS}
            items={releases}
            getKey={({ remote, role }) => `${remote} ${role}`}
          />
        )}
      </Loaded>
    </Card>
  );
}
