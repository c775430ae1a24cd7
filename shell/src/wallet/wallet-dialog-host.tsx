import { onDemand } from '@bananas/ui/layout/on-demand';
import type { ReactNode } from 'react';
import { useWalletDialog } from './dialog/dialog-store';

// Its chunk is that of the code that opens it, so it is never waited for.
const WalletDialog = onDemand(
  async () => (await import(/* webpackChunkName: "later" */ './dialog/wallet-dialog')).WalletDialog,
  () => null,
);

export function WalletDialogHost(): ReactNode {
  const { open } = useWalletDialog();
  return open && <WalletDialog open={open} />;
}
