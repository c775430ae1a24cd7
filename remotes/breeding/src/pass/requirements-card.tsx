import { formatAmount, NULL_ACCOUNT } from '@bananas/domain/amount';
import { BREED_FEES, PASS_PRICE } from '@bananas/domain/breeding';
import { RARITIES } from '@bananas/domain/rarity';
import { Badge, type BadgeTone, RarityBadge } from '@bananas/ui/badge';
import { Card } from '@bananas/ui/card';
import { Table } from '@bananas/ui/table';
import { ClipboardCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Shortfall } from '../holdings/shortfall';
import { type PassStatus, usePass } from '../holdings/use-pass';
import { PurchaseDialog } from '../orders/purchase-dialog';
import { usePurchase } from '../orders/use-purchase';
import { BuyPassButton } from './buy-pass-button';
import styles from './requirements-card.module.css';
import { useCooldownHours } from './use-cooldown-hours';

const PASS_BADGES: Record<PassStatus, [BadgeTone, string]> = {
  disconnected: ['neutral', 'Connect to check'],
  checking: ['neutral', 'Checking…'],
  unknown: ['warning', 'Could not check'],
  owned: ['success', 'Detected'],
  missing: ['danger', 'Not found'],
};

function FeeTable(): ReactNode {
  return (
    <Table label="Breed fees by rarity">
      <thead>
        <tr>
          <th>Highest parent</th>
          <th data-numeric>BANANAS</th>
        </tr>
      </thead>
      <tbody>
        {RARITIES.map((rarity) => (
          <tr key={rarity}>
            <td>
              <RarityBadge rarity={rarity} />
            </td>
            <td data-numeric>{formatAmount(BREED_FEES[rarity])}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

export function RequirementsCard(): ReactNode {
  const pass = usePass();
  const purchase = usePurchase();
  const cooldownHours = useCooldownHours();
  const [tone, status] = PASS_BADGES[pass];
  return (
    <Card title="Breed Requirements" icon={<ClipboardCheck />}>
      <dl className={styles.facts}>
        <dt>Fee</dt>
        <dd>From {formatAmount(BREED_FEES.common)} BANANAS</dd>
        <dt>Destination</dt>
        <dd>Burn ({NULL_ACCOUNT})</dd>
        <dt>Cooldown</dt>
        <dd>{cooldownHours ? `${cooldownHours} h` : 'Disabled'}</dd>
        <dt>Breed Pass</dt>
        <dd>
          <Badge tone={tone}>{status}</Badge>
        </dd>
      </dl>
      {pass === 'missing' && (
        <>
          {!purchase.busy && <Shortfall price={PASS_PRICE} />}
          <BuyPassButton busy={purchase.busy} onClick={() => purchase.start({ kind: 'pass' })} />
        </>
      )}
      <FeeTable />
      <PurchaseDialog purchase={purchase} />
    </Card>
  );
}
