import { formatDateTime } from '@bananas/domain/text/format-time';
import { LogAnswer } from '@bananas/domain/wire/operator';
import { Card } from '@bananas/ui/layout/card';
import type { Column } from '@bananas/ui/lists/record-table';
import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Records } from '../api/records';
import { usePages } from '../api/use-pages';
import { SLOW_REFRESH_SECONDS } from '../api/views';

const wrapped = (text: string): ReactNode => (
  <span style={{ overflowWrap: 'anywhere' }}>{text}</span>
);

const COLUMNS: Column<LogAnswer['actions'][number]>[] = [
  { heading: 'When', cell: ({ at }) => formatDateTime(at) },
  { heading: 'Who', cell: ({ who }) => wrapped(who) },
  { heading: 'What', wide: true, cell: ({ text }) => wrapped(text) },
];

export function LogCard(): ReactNode {
  const log = usePages(
    'log',
    { view: 'log' },
    LogAnswer,
    (page) => page.actions,
    SLOW_REFRESH_SECONDS,
  );
  return (
    <Card title="What operators did" icon={<ScrollText />}>
      <Records title="Actions" columns={COLUMNS} query={log} scroll />
    </Card>
  );
}
