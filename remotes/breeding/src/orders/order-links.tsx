import { linkTo } from '@bananas/domain/text/link-to';
import type { Order } from '../../contract/orders';
import { getConfig } from '@bananas/host';
import { ExternalLink } from '@bananas/ui/controls/external-link';
import { Row } from '@bananas/ui/layout/layout';
import type { ReactNode } from 'react';
import styles from './order-list.module.css';

export function OrderLinks({ order: { payment_tx, tx, asset_id } }: { order: Order }): ReactNode {
  const { links } = getConfig();
  if (!payment_tx && !tx) return null;
  return (
    <Row className={styles.links}>
      {payment_tx && (
        <ExternalLink href={linkTo(links.transaction, payment_tx)}>Payment tx</ExternalLink>
      )}
      {tx && <ExternalLink href={linkTo(links.transaction, tx)}>Mint tx</ExternalLink>}
      {asset_id && <ExternalLink href={linkTo(links.asset, asset_id)}>#{asset_id}</ExternalLink>}
    </Row>
  );
}
