import { formatDate } from '@bananas/domain/text/format-time';
import { DownloadButton } from '@bananas/ui/controls/download-button';
import { Select } from '@bananas/ui/controls/field';
import { Card } from '@bananas/ui/layout/card';
import { Columns, Row } from '@bananas/ui/layout/layout';
import { ChartColumn } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Day, DaysAnswer } from '../../contract/growth';
import { Loaded } from '../api/loaded';
import { Older } from '../api/records';
import { usePages } from '../api/use-pages';
import { readAdmin, SLOW_REFRESH_SECONDS } from '../api/views';
import { DayChart } from './day-chart';

const CHARTS = [
  ['active_collectors', 'Active collectors'],
  ['stakes', 'NFTs staked'],
  ['rewards', 'Rewards credited'],
  ['breeds', 'Breeds'],
  ['withdrawals', 'Withdrawals'],
  ['withdrawn', 'BANANAS withdrawn'],
  ['burns', 'Roulette burns'],
  ['burned', 'BANANAS burned'],
] as const;

/** Noon with no zone is that date wherever the reader is. */
const dateOf = ({ day }: Day): string => formatDate(`${day}T12:00`);

async function makeCsv(): Promise<File> {
  const days: Day[] = [];
  let before: string | null = null;
  do {
    const page: DaysAnswer = await readAdmin(
      { view: 'days', ...(before && { before }) },
      DaysAnswer,
    );
    days.push(...page.days);
    before = page.next;
  } while (before);
  const { toCsv } = await import('./to-csv');
  return new File([toCsv(days)], 'bananas-days.csv', { type: 'text/csv' });
}

function Charts({ days }: { days: Day[] }): ReactNode {
  const [wanted, setWanted] = useState('');
  const chosen = Math.max(
    days.findIndex(({ day }) => day === wanted),
    0,
  );
  return (
    <>
      <Select
        label="Figures for"
        hint={`Each bar is a day in UTC, the last ${days.length} of them. Today is not over.`}
        value={days[chosen]?.day}
        onChange={({ target }) => setWanted(target.value)}
      >
        {days.map((day, back) => (
          <option key={day.day} value={day.day}>
            {back === 0 ? `Today, ${dateOf(day)}` : dateOf(day)}
          </option>
        ))}
      </Select>
      <Columns min={220} gap={4}>
        {CHARTS.map(([name, title]) => (
          <DayChart
            key={name}
            title={title}
            values={days.map((day) => day[name])}
            chosen={chosen}
          />
        ))}
      </Columns>
    </>
  );
}

export function DaysCard(): ReactNode {
  const query = usePages(
    'days',
    { view: 'days' },
    DaysAnswer,
    (page) => page.days,
    SLOW_REFRESH_SECONDS,
  );
  return (
    <Card title="Day by day" icon={<ChartColumn />}>
      <Loaded what="the days" query={query}>
        {(days) => <Charts days={days} />}
      </Loaded>
      <Row>
        <Older what="days" query={query} />
        <DownloadButton size="small" makeFile={makeCsv}>
          Download all days as CSV
        </DownloadButton>
      </Row>
    </Card>
  );
}
