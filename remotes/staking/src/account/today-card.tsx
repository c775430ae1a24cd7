import { formatAmount } from '@bananas/domain/money/amount';
import { formatEstimate } from '@bananas/domain/money/format-estimate';
import { formatCount } from '@bananas/domain/text/format-count';
import { formatDuration } from '@bananas/domain/text/format-time';
import { Link, useWallet } from '@bananas/host';
import { Button, buttonClass } from '@bananas/ui/controls/button';
import { Card } from '@bananas/ui/layout/card';
import { Columns } from '@bananas/ui/layout/layout';
import { Stat } from '@bananas/ui/layout/stat';
import { HandCoins } from 'lucide-react';
import type { ReactNode } from 'react';
import { BatchStatus } from '../actions/batch-status';
import { useActions } from '../actions/use-actions';
import { LoadStatus } from '../lists/load-status';
import { useServerNow } from '../stakes/server-clock';
import { serverSums, type StakeList } from '../stakes/stake-list';
import { TickingTotal } from '../stakes/ticking-total';
import type { Totals } from '../stakes/totals';
import { useStakes } from '../stakes/use-stakes';
import { useTotals } from '../stakes/use-totals';
import { describeEvent } from './coming-events';
import { useComingEvents } from './use-coming-events';
import type { AccountStakes } from './with-stakes';

function Next({ list, totals }: { list: StakeList; totals: Totals }): ReactNode {
  const [event] = useComingEvents(list, totals);
  const now = useServerNow(list.clock);
  if (list.missing > 0) return <Stat label="Next">…</Stat>;
  if (!event)
    return (
      <Stat label="Next" hint="No unlock or halving">
        None
      </Stat>
    );
  return (
    <Stat label={`Next ${event.kind}`} hint={describeEvent(event).title}>
      {`in ${formatDuration(event.at - now)}`}
    </Stat>
  );
}

function Figures({ account, list, batching }: AccountStakes): ReactNode {
  const totals = useTotals(list);
  const { startAction, batch, dismissBatch } = useActions(account, list.clock);
  const sums = list.missing === 0 ? totals : serverSums(list);
  const count = list.stakes.length + list.missing;
  return (
    <>
      <Columns min={135} gap={3}>
        <Stat label="To claim" hint="BANANAS">
          {sums ? <TickingTotal totals={sums} clock={list.clock} /> : '…'}
        </Stat>
        <Stat label="Earnings a day" hint={`From ${formatCount(count)} staked`}>
          {sums ? formatEstimate(sums.perDay) : '…'}
        </Stat>
      </Columns>
      <Columns min={135} gap={3}>
        <Stat label="In your balance" hint="Off-chain">
          {formatAmount(list.balance, 2)}
        </Stat>
        <Next list={list} totals={totals} />
      </Columns>
      <Columns min={120} gap={3}>
        {count > 0 && (
          <Button
            variant="leaf"
            disabled={batching || list.missing > 0}
            onClick={() => startAction('claim', totals.claimable)}
          >
            <HandCoins /> Claim
          </Button>
        )}
        <Link className={buttonClass({ variant: 'secondary' })} to="/stake">
          {count > 0 ? 'Your stakes' : 'Start staking'}
        </Link>
      </Columns>
      {batch && <BatchStatus {...batch} stakes={list.stakes} onDismiss={dismissBatch} />}
    </>
  );
}

function Connected({ account }: { account: string }): ReactNode {
  const { list, batching, ...load } = useStakes(account);
  return (
    <Card tone="banana">
      {(!list || load.failure) && (
        <LoadStatus {...load} loaded={list?.stakes.length ?? 0} things="stakes" />
      )}
      {list && <Figures {...{ account, list, batching }} />}
    </Card>
  );
}

/** What a collector comes back for. */
export function TodayCard(): ReactNode {
  const { account } = useWallet();
  return account && <Connected account={account} />;
}
