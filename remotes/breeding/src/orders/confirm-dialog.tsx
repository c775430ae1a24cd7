import { formatAmount, NULL_ACCOUNT } from '@bananas/domain/money/amount';
import { useWallet } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { Notice } from '@bananas/ui/feedback/notice';
import { Dialog } from '@bananas/ui/layout/dialog';
import { Columns } from '@bananas/ui/layout/layout';
import { Stat } from '@bananas/ui/layout/stat';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { covers, useFunds } from '../holdings/use-funds';
import { readStakingWarning } from '../staking/staking-warning';
import { payFromBalance, prepareOrder } from './pay-from-balance';
import { ANOTHER_BREED, useBreedUnderWay } from './use-breed-under-way';
import type { Intent, Purchase } from './use-purchase';

interface Props extends Intent {
  purchase: Purchase;
  onClose: () => void;
}

/** The one confirmation of a payment from the balance, with every warning in it. */
export function ConfirmDialog({ wanted, offer, purchase, onClose }: Props): ReactNode {
  const account = useWallet().account ?? '';
  const price = BigInt(offer.price_units);
  const { data: funds } = useFunds();
  const underWay = useBreedUnderWay();
  const pool = useQuery({
    queryKey: ['breeding', 'staking-warning', offer],
    queryFn: async () => (await readStakingWarning(offer)) ?? null,
    gcTime: 0,
  });
  const preparing = useMutation({
    mutationFn: () => prepareOrder(account, wanted, offer),
    onError(error) {
      onClose();
      purchase.report(error, wanted);
    },
  });

  function confirm(): void {
    // Unlike the mutation's own callbacks, this one does not run once the dialog is closed.
    preparing.mutate(undefined, {
      onSuccess({ order, has_pass }) {
        if (has_pass) return purchase.setStage({ at: 'needless', needless: 'owned' });
        purchase.setStage({ at: 'paid', order });
        void payFromBalance(account, order).then(
          (paid) => paid && purchase.update(paid),
          (error: Error) => purchase.report(error, wanted),
        );
      },
    });
  }

  const isShort = funds !== undefined && !covers(funds, price) && !preparing.isPending;
  const warnings = [wanted.kind === 'breed' && underWay && ANOTHER_BREED, pool.data];
  return (
    <Dialog
      title="Pay from your balance"
      onClose={onClose}
      actions={
        <>
          <Button variant="secondary" onClick={onClose}>
            Cancel
          </Button>
          <Button busy={preparing.isPending || pool.isPending} disabled={isShort} onClick={confirm}>
            {`Pay ${formatAmount(price)}`}
          </Button>
        </>
      }
    >
      <p>
        <strong>
          {wanted.kind === 'pass'
            ? 'One Breed Pass'
            : `One breed of #${wanted.parentA} with #${wanted.parentB}`}
          {` for ${formatAmount(price)} BANANAS.`}
        </strong>{' '}
        {`There is nothing to sign. The price is burned to ${NULL_ACCOUNT}`}
        {wanted.kind === 'breed' && ', also if nothing is minted'}.
      </p>
      <Columns min={110} gap={3}>
        <Stat label="Balance" hint="Off-chain">
          {funds ? formatAmount(funds.balance, 2) : '…'}
        </Stat>
        <Stat label="Pending" hint={funds && funds.balance < price ? 'Claimed first' : 'Rewards'}>
          {funds ? formatAmount(funds.pending, 2) : '…'}
        </Stat>
      </Columns>
      {isShort && (
        <Notice tone="warning">
          {`Together they are under the ${formatAmount(price)} BANANAS that this takes.`}
        </Notice>
      )}
      {warnings.map(
        (warning) =>
          warning && (
            <Notice key={warning.title} tone="warning" title={warning.title}>
              {warning.text}
            </Notice>
          ),
      )}
    </Dialog>
  );
}
