import { Button, type ButtonLook } from '@bananas/ui/controls/button';
import type { ReactNode } from 'react';
import { covers, useFunds } from './use-funds';

interface Props extends Pick<ButtonLook, 'size'> {
  price: bigint;
  disabled: boolean;
  onClick: () => void;
}

/** Shown when the off-chain balance and pending rewards are known to cover the price. */
export function BalanceButton({ price, ...button }: Props): ReactNode {
  if (!covers(useFunds().data, price)) return null;
  return (
    <Button variant="leaf" wide {...button}>
      Pay from balance
    </Button>
  );
}
