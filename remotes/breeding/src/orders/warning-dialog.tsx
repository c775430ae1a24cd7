import { Button } from '@bananas/ui/controls/button';
import { Notice } from '@bananas/ui/feedback/notice';
import { Dialog } from '@bananas/ui/layout/dialog';
import type { ReactNode } from 'react';
import type { Warning } from '../staking/staking-warning';

interface Props extends Warning {
  onPay: () => void;
  onClose: () => void;
}

export function WarningDialog({ title, text, onPay, onClose }: Props): ReactNode {
  return (
    <Dialog
      title="Before you pay"
      onClose={onClose}
      actions={
        <>
          <Button variant="secondary" onClick={onPay}>
            Pay anyway
          </Button>
          <Button onClick={onClose}>Not now</Button>
        </>
      }
    >
      <Notice tone="warning" title={title}>
        {text}
      </Notice>
    </Dialog>
  );
}
