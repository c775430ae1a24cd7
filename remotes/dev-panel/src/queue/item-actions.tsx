import { formatAmount } from '@bananas/domain/money/amount';
import { QueueAnswer, type QueueItem } from '../../contract/admin';
import { Button } from '@bananas/ui/controls/button';
import { Dialog } from '@bananas/ui/layout/dialog';
import { Row } from '@bananas/ui/layout/layout';
import { type ReactNode, useState } from 'react';
import { useAction } from '../api/use-action';
import { refundOutcome, retryOutcome } from './outcomes';

export function ItemActions({ id, account, amount_units, refund }: QueueItem): ReactNode {
  const { mutate, isPending } = useAction('queue', QueueAnswer);
  const [confirming, setConfirming] = useState(false);

  function retry(): void {
    mutate({
      body: { action: 'retry', id },
      done: (queue) => retryOutcome({ id, account }, queue),
    });
  }

  function askRefund(): void {
    setConfirming(false);
    mutate({
      body: { action: 'refund', id },
      done: (queue) => refundOutcome({ id, account }, queue),
    });
  }

  return (
    <Row gap={2}>
      <Button variant="secondary" size="small" busy={isPending} onClick={retry}>
        Retry
      </Button>
      {refund === 'possible' && (
        <Button variant="ghost" size="small" onClick={() => setConfirming(true)}>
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
          <p>
            It goes to their off-chain balance once the chain has proved that nothing already signed
            can still land. If something does land, there is no refund.
          </p>
        </Dialog>
      )}
    </Row>
  );
}
