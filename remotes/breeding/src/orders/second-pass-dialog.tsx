import { formatAmount } from '@bananas/domain/money/amount';
import { Button } from '@bananas/ui/controls/button';
import { Notice } from '@bananas/ui/feedback/notice';
import { Dialog } from '@bananas/ui/layout/dialog';
import type { ReactNode } from 'react';
import { Shortfall } from '../holdings/shortfall';
import type { Needless } from './use-purchase';

const TITLES: Record<Needless, string> = { owned: 'You have one', on_its_way: 'On its way' };

interface Props {
  needless: Needless;
  price: bigint;
  onBuy: () => void;
  onClose: () => void;
}

export function SecondPassDialog({ needless, price, onBuy, onClose }: Props): ReactNode {
  return (
    <Dialog
      title="Buy Breed Pass"
      onClose={onClose}
      actions={
        <>
          <Button variant="secondary" onClick={onBuy}>
            Buy another anyway
          </Button>
          <Button onClick={onClose}>OK</Button>
        </>
      }
    >
      <Notice tone="success" title={TITLES[needless]}>
        A pass is never used up, so you need no other.
      </Notice>
      <p>{`Another would cost ${formatAmount(price)} BANANAS.`}</p>
      <Shortfall price={price} />
    </Dialog>
  );
}
