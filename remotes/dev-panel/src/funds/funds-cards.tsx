import { formatCount } from '@bananas/domain/text/format-count';
import { formatAmount } from '@bananas/domain/money/amount';
import type { FundsAnswer } from '../../contract/admin';
import { Card } from '@bananas/ui/layout/card';
import { Columns } from '@bananas/ui/layout/layout';
import { Notice } from '@bananas/ui/feedback/notice';
import { Progress } from '@bananas/ui/feedback/progress';
import { Stat } from '@bananas/ui/layout/stat';
import { Landmark, Waves } from 'lucide-react';
import type { ReactNode } from 'react';
import { Loaded } from '../api/loaded';
import { useFunds } from '../api/views';
import { YearChart } from './year-chart';

const DAYS_A_YEAR = 365;

function AmountStat({
  label,
  hint,
  units,
}: {
  label: string;
  hint: string;
  units: bigint;
}): ReactNode {
  return <Stat {...{ label, hint }}>{formatAmount(units, 0)}</Stat>;
}

function describeDays(days: number): string {
  if (days > 100 * DAYS_A_YEAR) return '100+ years';
  if (days > 2 * DAYS_A_YEAR) return `${Math.floor(days / DAYS_A_YEAR)} years`;
  return days === 1 ? '1 day' : `${days} days`;
}

function Runway({ days }: { days: number | null }): ReactNode {
  return (
    <Stat label="Lasts" hint={days === null ? 'nothing is earning' : "at today's rate"}>
      {days === null ? 'No end' : describeDays(days)}
    </Stat>
  );
}

function Treasury({ treasury, owed_units, unclaimed_units, year }: FundsAnswer): ReactNode {
  const debts = (
    <>
      <AmountStat label="Owed" hint="balances and withdrawals" units={owed_units} />
      <AmountStat label="Unclaimed" hint="earned, estimated" units={unclaimed_units} />
    </>
  );
  if ('unknown' in treasury) {
    return (
      <>
        <Notice tone="warning" title="The balance is unknown">
          {treasury.unknown}
        </Notice>
        <Columns min={130}>{debts}</Columns>
      </>
    );
  }
  return (
    <>
      <Columns min={130}>
        <AmountStat label="Balance" hint="BANANAS on chain" units={treasury.balance_units} />
        <Runway days={treasury.days_left} />
      </Columns>
      <Columns min={130}>{debts}</Columns>
      <Progress
        label="Spare after all debts"
        value={treasury.spare}
        max={treasury.balance || 1}
        detail={formatAmount(treasury.spare_units, 0)}
      />
      <YearChart
        title="The treasury's spare BANANAS over the coming year"
        funds={treasury.spare_units}
        year={year}
      />
    </>
  );
}

function Pool({ pool, per_day_units, stakes, year }: FundsAnswer): ReactNode {
  return (
    <>
      <Columns min={130}>
        <AmountStat
          label="Remainder"
          hint={`of ${formatAmount(pool.size_units, 0)}`}
          units={pool.remainder_units}
        />
        <Runway days={pool.days_left} />
      </Columns>
      <Columns min={130}>
        <AmountStat label="Earned a day" hint="by all stakes" units={per_day_units} />
        <Stat label="Active stakes" hint="parents and Land">
          {formatCount(stakes)}
        </Stat>
      </Columns>
      <Progress
        label="Room for new stakes"
        value={pool.room}
        max={pool.size || 1}
        detail={formatAmount(pool.room_units, 0)}
      />
      <YearChart
        title="The pool's remainder over the coming year"
        funds={pool.remainder_units}
        year={year}
      />
    </>
  );
}

export function TreasuryCard(): ReactNode {
  return (
    <Card title="Treasury" icon={<Landmark />}>
      <Loaded what="the treasury" query={useFunds()}>
        {(funds) => <Treasury {...funds} />}
      </Loaded>
    </Card>
  );
}

export function PoolCard(): ReactNode {
  return (
    <Card title="Reward pool" icon={<Waves />}>
      <Loaded what="the pool" query={useFunds()}>
        {(funds) => <Pool {...funds} />}
      </Loaded>
    </Card>
  );
}
