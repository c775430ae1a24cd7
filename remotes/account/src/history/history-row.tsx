import { formatAmount } from '@bananas/domain/money/amount';
import { formatDateTime } from '@bananas/domain/text/format-time';
import { linkTo } from '@bananas/domain/text/link-to';
import type { HistoryItem } from '@bananas/domain/wire/history';
import { getConfig } from '@bananas/host';
import { ExternalLink } from '@bananas/ui/controls/external-link';
import { Badge, type BadgeTone } from '@bananas/ui/feedback/badge';
import { Row } from '@bananas/ui/layout/layout';
import type { ReactNode } from 'react';
import styles from './history-row.module.css';

const STATES: Record<HistoryItem['state'], { label: string; tone: BadgeTone }> = {
  pending: { label: 'Not yet confirmed', tone: 'warning' },
  done: { label: 'Done', tone: 'success' },
  refunded: { label: 'Refunded', tone: 'info' },
  failed: { label: 'Failed', tone: 'danger' },
};

const BALANCES = { off_chain: 'off-chain', wallet: 'wallet' };

export function HistoryRow({ item }: { item: HistoryItem }): ReactNode {
  const { title, state, direction, amount_units, balance, at, txid, note } = item;
  const { label, tone } = STATES[state];
  return (
    <div className={styles.row} data-state={state}>
      <Row spread gap={1}>
        <Row gap={2}>
          <strong>{title}</strong>
          <Badge tone={tone}>{label}</Badge>
        </Row>
        {amount_units > 0n && (
          <p>
            <strong className={styles.amount} data-direction={direction}>
              {`${direction === 'in' ? '+' : '−'}${formatAmount(amount_units)}`}
            </strong>{' '}
            <small>{BALANCES[balance]}</small>
          </p>
        )}
      </Row>
      {note && <small>{note}</small>}
      <Row spread gap={1}>
        <small>{formatDateTime(at)}</small>
        {txid && (
          <ExternalLink className={styles.link} href={linkTo(getConfig().links.transaction, txid)}>
            {`Transaction ${txid.slice(0, 8)}`}
          </ExternalLink>
        )}
      </Row>
    </div>
  );
}
