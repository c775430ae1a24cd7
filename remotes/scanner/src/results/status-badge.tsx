import { Badge, type BadgeTone } from '@bananas/ui/feedback/badge';
import type { ReactNode } from 'react';
import type { ShownStatus } from './shown-status';

const TONES: Record<ShownStatus, BadgeTone> = {
  OK: 'success',
  Expired: 'warning',
  Mismatch: 'danger',
  'Not Staked': 'neutral',
  'Not known': 'info',
};

export function StatusBadge({ status }: { status: ShownStatus }): ReactNode {
  return <Badge tone={TONES[status]}>{status}</Badge>;
}
