import { useWallet } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import type { ReactNode } from 'react';
import type { Bet, Roulette } from '../draw/use-roulette';

interface Props {
  roulette: Roulette;
  type: Bet['type'];
  onClick?: () => void;
  /** The id of a form that it submits. */
  form?: string;
  children: ReactNode;
}

export function SpinButton({
  roulette: { playing },
  type,
  onClick,
  form,
  children,
}: Props): ReactNode {
  const { account } = useWallet();
  return (
    <Button
      variant="danger"
      size="large"
      disabled={!account || playing !== undefined}
      type={form ? 'submit' : 'button'}
      form={form}
      onClick={onClick}
    >
      {playing === type ? '🔥 Burning...' : children}
    </Button>
  );
}
