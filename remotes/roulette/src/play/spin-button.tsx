import { useWallet } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import type { ReactNode } from 'react';
import type { Bet, Roulette } from '../draw/use-roulette';

interface Props {
  roulette: Roulette;
  type: Bet['type'];
  onClick: () => void;
  children: ReactNode;
}

export function SpinButton({ roulette: { playing }, type, onClick, children }: Props): ReactNode {
  const { account } = useWallet();
  return (
    <Button
      variant="danger"
      size="large"
      disabled={!account || playing !== undefined}
      onClick={onClick}
    >
      {playing === type ? '🔥 Burning...' : children}
    </Button>
  );
}
