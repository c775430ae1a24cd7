import type { ScanStatus } from '@bananas/domain/wire/scanner';
import { Badge, type BadgeTone } from '@bananas/ui/badge';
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
