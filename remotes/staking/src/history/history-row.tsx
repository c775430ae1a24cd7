import { formatAmount } from '@bananas/domain/money/amount';
import { formatDateTime } from '@bananas/domain/text/format-time';
import { linkTo } from '@bananas/domain/text/link-to';
import type { HistoryItem } from '@bananas/domain/wire/history';
import { getConfig } from '@bananas/host';
import { Badge, type BadgeTone } from '@bananas/ui/feedback/badge';
import { ExternalLink } from '@bananas/ui/controls/external-link';
import { Row } from '@bananas/ui/layout/layout';
import type { ReactNode } from 'react';
import styles from './history-row.module.css';

const STATES: Record<HistoryItem['state'] | 'sent', { label: string; tone: BadgeTone }> = {
  pending: { label: 'Pending', tone: 'warning' },
  sent: { label: 'Sent', tone: 'info' },
  done: { label: 'Done', tone: 'success' },
  refunded: { label: 'Refunded', tone: 'danger' },
  failed: { label: 'Failed', tone: 'danger' },
};

export function HistoryRow({ entry }: { entry: HistoryItem }): ReactNode {
  const { label, tone } = STATES[entry.state === 'pending' && entry.txid ? 'sent' : entry.state];
  const outgoing = entry.direction === 'out';
  return (
    <div className={styles.row}>
      <Row spread gap={1}>
        <Row gap={2}>
          <strong>{entry.title}</strong>
          <Badge tone={tone}>{label}</Badge>
        </Row>
        <strong className={outgoing ? undefined : styles.credit}>
          {outgoing ? '−' : '+'}
          {formatAmount(entry.amount_units)}
        </strong>
      </Row>
      <Row spread gap={1}>
        <small>{formatDateTime(entry.at)}</small>
        {entry.txid && (
          <ExternalLink
            className={styles.link}
            href={linkTo(getConfig().links.transaction, entry.txid)}
          >
            Transaction {entry.txid.slice(0, 8)}
          </ExternalLink>
        )}
      </Row>
      {entry.note && <small>{entry.note}</small>}
    </div>
  );
}
