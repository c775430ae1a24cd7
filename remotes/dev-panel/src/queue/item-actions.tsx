import { formatAmount } from '@bananas/domain/money/amount';
import { QueueAnswer, type QueueItem } from '@bananas/domain/wire/operator';
import { Button } from '@bananas/ui/controls/button';
import { Dialog } from '@bananas/ui/layout/dialog';
import { Row } from '@bananas/ui/layout/layout';
import { type ReactNode, useState } from 'react';
import { useAction } from '../api/use-action';
import { describeSigning } from './describe-item';
import { refundOutcome, retryOutcome } from './outcomes';

export function ItemActions({ item, version }: { item: QueueItem; version: number }): ReactNode {
  const { id, account, amount_units, refund, signed } = item;
  const { mutate, isPending, variables } = useAction('queue', QueueAnswer);
  const waitsFor = isPending ? variables.body.action : undefined;
  const [confirming, setConfirming] = useState(false);

  function retry(): void {
    mutate({
      body: { action: 'retry', id, based_on: version },
      done: (queue) => retryOutcome({ id, account }, queue),
    });
  }

  function askRefund(): void {
    setConfirming(false);
    mutate({
      body: { action: 'refund', id, based_on: version },
      done: (queue) => refundOutcome({ id, account }, queue),
    });
  }

  return (
    <Row gap={2}>
      <Button variant="secondary" size="small" busy={waitsFor === 'retry'} onClick={retry}>
        Retry
      </Button>
      {refund === 'possible' && (
        <Button
          variant="ghost"
          size="small"
          busy={waitsFor === 'refund'}
          onClick={() => setConfirming(true)}
        >
          Refund
        </Button>
      )}
      {confirming && (
        <Dialog
          title={`Refund ${account}?`}
          onClose={() => setConfirming(false)}
          actions={
            <>
              <Button variant="secondary" onClick={() => setConfirming(false)}>
                Cancel
              </Button>
              <Button variant="danger" onClick={askRefund}>
                Refund {formatAmount(amount_units)} BANANAS
              </Button>
            </>
          }
        >
          <p>{describeSigning(item)}</p>
          <p>
            {signed
              ? 'It is not sent again. The amount goes to their off-chain balance once final blocks prove that it did not land. If it lands, there is no refund.'
              : 'The amount goes to their off-chain balance.'}
          </p>
        </Dialog>
      )}
    </Row>
  );
}
