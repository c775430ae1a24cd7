import { formatAmount } from '@bananas/domain/amount';
import { formatCount } from '@bananas/domain/format-count';
import { formatEstimate } from '@bananas/domain/format-estimate';
import { Button } from '@bananas/ui/button';
import { Card } from '@bananas/ui/card';
import { Stat } from '@bananas/ui/stat';
import { HandCoins } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MakeMove } from '../moves/use-moves';
import { useServerNow, type ClockOffset } from '../stakes/server-clock';
import type { StakeList } from '../stakes/stake-list';
import { totalPending, type Totals } from '../stakes/totals';
import { WithdrawButton } from '../withdraw/withdraw-button';
import styles from './summary-bar.module.css';

interface SummaryBarProps {
  account: string;
  list: StakeList;
  totals: Totals;
  batching: boolean;
  onMove: MakeMove;
}

function TickingTotal({ totals, clock }: { totals: Totals; clock: ClockOffset }): ReactNode {
  return formatAmount(totalPending(totals, useServerNow(clock)), 4, 4);
}

export function SummaryBar(props: SummaryBarProps): ReactNode {
  const { account, list, totals, batching, onMove } = props;
  const whole = list.missing === 0;
  return (
    <Card tone="banana">
      <div className={styles.bar}>
        <div className={styles.purse}>
          <Stat label="Pending" hint="BANANAS to claim">
            {whole ? <TickingTotal totals={totals} clock={list.clock} /> : '…'}
          </Stat>
          <Button
            variant="leaf"
            disabled={batching || !whole}
            onClick={() => onMove('claim', totals.claimable)}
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
          <Stat label="Rate" hint={whole && `${formatEstimate(totals.perHour, 4)}/hour`}>
            {whole ? `${formatEstimate(totals.perDay)}/day` : '…'}
          </Stat>
        </div>
      </div>
    </Card>
  );
}
