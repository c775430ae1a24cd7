import { formatAmount } from '@bananas/domain/amount';
import { formatDateTime } from '@bananas/domain/format-time';
import { linkTo } from '@bananas/domain/site-config';
import type { HistoryEntry } from '@bananas/domain/wire/history';
import { getConfig } from '@bananas/host';
import { Badge, type BadgeTone } from '@bananas/ui/badge';
import { ExternalLink } from '@bananas/ui/external-link';
import { Row } from '@bananas/ui/layout';
import type { ReactNode } from 'react';
import styles from './history-row.module.css';

const KINDS: Record<HistoryEntry['kind'], string> = {
  claim: 'Claim',
  unstake: 'Unstake',
  moved: 'NFT left the wallet',
  withdrawal: 'Withdrawal',
  order_refund: 'Order refund',
  import: 'Opening balance',
};

const STATES: Record<HistoryEntry['state'], { label: string; tone: BadgeTone }> = {
  pending: { label: 'Pending', tone: 'warning' },
  sent: { label: 'Sent', tone: 'info' },
  done: { label: 'Done', tone: 'success' },
  refunded: { label: 'Refunded', tone: 'danger' },
};

export function HistoryRow({ entry }: { entry: HistoryEntry }): ReactNode {
  const { label, tone } = STATES[entry.state];
  const outgoing = entry.kind === 'withdrawal';
  return (
    <div className={styles.row}>
      <Row spread gap={1}>
        <Row gap={2}>
          <strong>{KINDS[entry.kind]}</strong>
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
