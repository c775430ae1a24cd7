import { formatAmount } from '@bananas/domain/money/amount';
import { formatDateTime } from '@bananas/domain/text/format-time';
import { rarityLabel } from '@bananas/domain/nfts/rarity';
import type { Order } from '../../contract/orders';
import { getConfig } from '@bananas/host';
import { Badge, RarityBadge } from '@bananas/ui/feedback/badge';
import { Button } from '@bananas/ui/controls/button';
import { Row } from '@bananas/ui/layout/layout';
import { NftImage } from '@bananas/ui/nfts/nft-image';
import type { ReactNode } from 'react';
import { VerifyButton } from '../fairness/verify-button';
import { OrderLinks } from './order-links';
import styles from './order-list.module.css';
import { OrderSteps } from './order-steps';
import { useMinted } from './use-minted';
import { isUnderway, useOrder } from './use-order';

function Status({ order }: { order: Order }): ReactNode {
  if (isUnderway(order)) return <Badge tone="info">Pending</Badge>;
  if (order.step === 'refunded') return <Badge tone="warning">Refunded</Badge>;
  if (order.step !== 'done') return <Badge>Not paid</Badge>;
  if (order.outcome === 'nothing') return <Badge>No mint</Badge>;
  return order.rarity ? (
    <RarityBadge rarity={order.rarity} />
  ) : (
    <Badge tone="success">Minted</Badge>
  );
}

interface Props {
  known: Order;
  onView: (order: Order) => void;
}

export function OrderRow({ known, onView }: Props): ReactNode {
  const { order, readAt } = useOrder(known);
  const { media } = useMinted(order);
  const { terms, step } = order;
  return (
    <li>
      <NftImage media={step === 'done' ? media : {}} gateways={getConfig().ipfsGateways} alt="" />
      <div>
        <Row gap={2}>
          <strong>
            {terms ? `${rarityLabel(terms.rarityA)} × ${rarityLabel(terms.rarityB)}` : 'Breed Pass'}
          </strong>
          <Status order={order} />
        </Row>
        <small>
          {formatDateTime(order.created_at)} · {formatAmount(order.price_units)} BANANAS
          {order.pay === 'balance' && ' from the balance'}
        </small>
        <OrderLinks order={order} />
      </div>
      <Row className={styles.actions}>
        {isUnderway(order) && <OrderSteps order={order} readAt={readAt} />}
        <VerifyButton order={order} size="small" />
        <Button variant="secondary" size="small" onClick={() => onView(order)}>
          View
        </Button>
      </Row>
    </li>
  );
}
