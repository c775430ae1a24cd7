import { formatAmount } from '@bananas/domain/money/amount';
import { formatCount } from '@bananas/domain/text/format-count';
import { formatEstimate } from '@bananas/domain/money/format-estimate';
import { Button } from '@bananas/ui/controls/button';
import { Card } from '@bananas/ui/layout/card';
import { Stat } from '@bananas/ui/layout/stat';
import { HandCoins } from 'lucide-react';
import type { ReactNode } from 'react';
import type { StartAction } from '../stakes/stake-action';
import { serverSums, type StakeList } from '../stakes/stake-list';
import { TickingTotal } from '../stakes/ticking-total';
import type { Totals } from '../stakes/totals';
import { WithdrawButton } from '../withdraw/withdraw-button';
import styles from './summary-bar.module.css';

interface SummaryBarProps {
  account: string;
  list: StakeList;
  totals: Totals;
  batching: boolean;
  onAction: StartAction;
}

export function SummaryBar(props: SummaryBarProps): ReactNode {
  const { account, list, totals, batching, onAction } = props;
  const whole = list.missing === 0;
  const sums = whole ? totals : serverSums(list);
  return (
    <Card tone="banana" className={styles.card}>
      <div className={styles.bar}>
        <div className={styles.purse}>
          <Stat label="Pending" hint="BANANAS to claim">
            {sums ? <TickingTotal totals={sums} clock={list.clock} /> : <span>…</span>}
          </Stat>
          <Button
            variant="leaf"
            disabled={batching || !whole}
            onClick={() => onAction('claim', totals.claimable)}
          >
            <HandCoins /> Claim All
          </Button>
        </div>
        <div className={styles.purse}>
          <Stat label="Off-chain balance" hint="BANANAS to withdraw">
            {formatAmount(list.balance, 4)}
          </Stat>
          <WithdrawButton account={account} balance={list.balance} least={list.minWithdrawal} />
        </div>
        <div className={styles.facts}>
          <Stat label="Active" hint={account}>
            {formatCount(list.stakes.length + list.missing)}
          </Stat>
          <Stat label="Rate" hint={sums && `${formatEstimate(sums.perHour, 4)}/hour`}>
            {sums ? `${formatEstimate(sums.perDay)}/day` : '…'}
          </Stat>
        </div>
      </div>
    </Card>
  );
}
