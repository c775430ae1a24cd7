import { formatAmount } from '@bananas/domain/money/amount';
import { formatDateTime } from '@bananas/domain/text/format-time';
import { linkTo } from '@bananas/domain/text/link-to';
import { HISTORY_TITLES, type HistoryEntry, isDebit } from '../../contract/history';
import { getConfig } from '@bananas/host';
import { Badge, type BadgeTone } from '@bananas/ui/feedback/badge';
import { ExternalLink } from '@bananas/ui/controls/external-link';
import { Row } from '@bananas/ui/layout/layout';
import type { ReactNode } from 'react';
import styles from './history-row.module.css';

const STATES: Record<HistoryEntry['state'], { label: string; tone: BadgeTone }> = {
  pending: { label: 'Pending', tone: 'warning' },
  sent: { label: 'Sent', tone: 'info' },
  done: { label: 'Done', tone: 'success' },
  refunded: { label: 'Refunded', tone: 'danger' },
};

export function HistoryRow({ entry }: { entry: HistoryEntry }): ReactNode {
  const { label, tone } = STATES[entry.state];
  const outgoing = isDebit(entry);
  return (
    <div className={styles.row}>
      <Row spread gap={1}>
        <Row gap={2}>
          <strong>{HISTORY_TITLES[entry.kind]}</strong>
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
      {entry.notice && entry.state !== 'done' && <small>{entry.notice}</small>}
    </div>
  );
}
