import type { ScanStatus } from '../../contract/scanner';
import { Badge, type BadgeTone } from '@bananas/ui/feedback/badge';
import type { ReactNode } from 'react';

const TONES: Record<ScanStatus, BadgeTone> = {
  OK: 'success',
  Expired: 'warning',
  Mismatch: 'danger',
  'Not Staked': 'neutral',
};

export function StatusBadge({ status }: { status: ScanStatus }): ReactNode {
  return <Badge tone={TONES[status]}>{status}</Badge>;
}
