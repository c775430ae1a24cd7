import { sumUnits, toApproximate } from '@bananas/domain/money/amount';
import { formatEstimate } from '@bananas/domain/money/format-estimate';
import { formatDate } from '@bananas/domain/text/format-time';
import { Link } from '@bananas/host';
import { buttonClass } from '@bananas/ui/controls/button';
import { EmptyState } from '@bananas/ui/feedback/states';
import { Card } from '@bananas/ui/layout/card';
import { ChartBarDecreasing } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { PERIOD_SECONDS } from '../../contract/staking-rules';
import { agedAt } from '../stakes/active-stake';
import { serverNow } from '../stakes/server-clock';
import type { StakeList } from '../stakes/stake-list';
import { forecastMonths } from './forecast';
import styles from './forecast-card.module.css';
import { WithStakes } from './with-stakes';

function Chart({ stakes, power, clock }: StakeList): ReactNode {
  const { now, months } = useMemo(() => {
    const time = serverNow(clock);
    return { now: time, months: forecastMonths(agedAt(stakes, time), power) };
  }, [stakes, power, clock]);

  if (stakes.length === 0) {
    return (
      <EmptyState
        title="Nothing staked yet"
        action={
          <Link className={buttonClass()} to="/stake">
            Stake your NFTs
          </Link>
        }
      />
    );
  }
  const most = toApproximate(months[0] ?? 0n) || 1;
  return (
    <>
      <ol className={styles.chart} aria-label="BANANAS earned in each 30 days">
        {months.map((amount, month) => (
          <li key={month}>
            <span>{`To ${formatDate((now + (month + 1) * PERIOD_SECONDS) * 1000)}`}</span>{' '}
            <strong>{formatEstimate(amount)}</strong>
            <span
              className={styles.bar}
              style={{ width: `${(100 * toApproximate(amount)) / most}%` }}
            />
          </li>
        ))}
      </ol>
      <small>
        <strong>{`${formatEstimate(sumUnits(months))} BANANAS in all`}</strong>, if these NFTs stay
        staked and no one else stakes or unstakes a parent.
      </small>
    </>
  );
}

export function ForecastCard(): ReactNode {
  return (
    <Card level={2} title="The coming months" icon={<ChartBarDecreasing />}>
      <WithStakes>{({ list }) => <Chart {...list} />}</WithStakes>
    </Card>
  );
}
