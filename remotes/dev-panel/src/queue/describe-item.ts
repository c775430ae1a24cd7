import { formatDuration } from '@bananas/domain/text/format-time';
import type { QueueItem } from '@bananas/domain/wire/operator';

/** Bytes that were offered to a node may land although it gave no answer, or refused them. */
export function describeSigning({ signed, txid }: QueueItem): string {
  if (!signed) return 'Nothing is signed that could land.';
  if (txid) return 'Already signed, and a node took it. Final blocks will show whether it landed.';
  return signed.expires_in > 0
    ? `Already signed. It may have reached a node, and can land until it expires in ${formatDuration(signed.expires_in)}.`
    : 'Already signed, and expired. Final blocks will show whether it landed.';
}

/** The notice of a job's last try says "We keep trying", which a pause or a refund has ended. */
export function describeItem(item: QueueItem): string {
  const { refund, paused, signed, notice } = item;
  if (refund === 'too_early') return notice ?? '';
  const isHeld = refund === 'asked' ? signed !== null : paused;
  const why = isHeld ? signed && 'It is not sent again.' : notice;
  return [describeSigning(item), why].filter(Boolean).join(' ');
}
