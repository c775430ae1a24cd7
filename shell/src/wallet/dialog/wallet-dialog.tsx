import { Dialog } from '@bananas/ui/layout/dialog';
import type { ReactNode } from 'react';
import { type OpenDialog, type Purpose, type WalletView } from './dialog-store';
import { ViewBody } from './view-body';
import styles from './wallet-dialog.module.css';

const TITLES: Partial<Record<WalletView['kind'], string>> = {
  unreachable: 'Unable to reach device',
  fee: 'Transaction Fee',
  success: 'Success!',
};

const ERROR_TITLES: Record<Purpose, string> = {
  login: 'Login Failed',
  proof: 'Verification Failed',
  transaction: 'Transaction Error',
};

function titleOf({ purpose, view }: OpenDialog): string {
  if (view.kind === 'error') return ERROR_TITLES[purpose];
  if (view.kind === 'request' && view.manual) return 'Sign manually';
  return TITLES[view.kind] ?? (purpose === 'login' ? 'Login' : 'Sign');
}

export function WalletDialog({ open }: { open: OpenDialog }): ReactNode {
  return (
    <Dialog key={open.id} title={titleOf(open)} onClose={open.close}>
      <div className={styles.view} aria-live="polite">
        {open.purpose === 'proof' && titleOf(open).startsWith('Sign') && (
          <p className={styles.reason}>
            <strong>Prove that this account is yours.</strong> You sign a transfer to yourself that
            is never sent. It costs nothing and lasts 7 days.
          </p>
        )}
        <ViewBody view={open.view} />
      </div>
    </Dialog>
  );
}
