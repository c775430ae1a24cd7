import { formatAmount } from '@bananas/domain/money/amount';
import { formatEstimate } from '@bananas/domain/money/format-estimate';
import { formatCount } from '@bananas/domain/text/format-count';
import { Button } from '@bananas/ui/controls/button';
import { Card } from '@bananas/ui/layout/card';
import { Columns, Row } from '@bananas/ui/layout/layout';
import { Stat } from '@bananas/ui/layout/stat';
import { HandCoins, Sprout } from 'lucide-react';
import type { ReactNode } from 'react';
import { BatchStatus } from '../actions/batch-status';
import { ClaimAndWithdraw } from '../actions/claim-and-withdraw';
import { useActions } from '../actions/use-actions';
import { TickingTotal } from '../stakes/ticking-total';
import { useTotals } from '../stakes/use-totals';
import { WithdrawButton } from '../withdraw/withdraw-button';
import { type AccountStakes, WithStakes } from './with-stakes';

function Balances({ account, list, batching }: AccountStakes): ReactNode {
  const totals = useTotals(list);
  const { startAction, batch, dismissBatch } = useActions(account, list.clock);
  return (
    <>
      <Columns min={170} gap={3}>
        <Stat label="Off-chain balance" hint="BANANAS to withdraw">
          {formatAmount(list.balance, 4)}
        </Stat>
        <Stat label="Pending" hint="BANANAS to claim">
          <TickingTotal totals={totals} clock={list.clock} />
        </Stat>
        <Stat label="Earnings a day" hint={`From ${formatCount(list.stakes.length)} staked`}>
          {formatEstimate(totals.perDay)}
        </Stat>
      </Columns>
      <Row>
        <ClaimAndWithdraw account={account} list={list} claimable={totals.claimable} />
        <Button
          variant="leaf"
          disabled={batching}
          onClick={() => startAction('claim', totals.claimable)}
        >
          <HandCoins /> Claim All
        </Button>
        <WithdrawButton account={account} balance={list.balance} least={list.minWithdrawal} />
      </Row>
      {batch && <BatchStatus {...batch} stakes={list.stakes} onDismiss={dismissBatch} />}
    </>
  );
}

export function BalanceCard(): ReactNode {
  return (
    <Card level={2} title="In the game" icon={<Sprout />}>
      <WithStakes>{(stakes) => <Balances {...stakes} />}</WithStakes>
    </Card>
  );
}
