import { bananas, NULL_ACCOUNT } from '@bananas/domain/money/amount';
import { lowestFee, offerOf } from '../../contract/breeding-rules';
import { RARITIES } from '@bananas/domain/nfts/rarity';
import type { Rules } from '@bananas/domain/rules/rules';
import { formatCount } from '@bananas/domain/text/format-count';
import { Badge, type BadgeTone, RarityBadge } from '@bananas/ui/feedback/badge';
import { Card } from '@bananas/ui/layout/card';
import { Table } from '@bananas/ui/lists/table';
import { ClipboardCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { BalanceButton } from '../holdings/balance-button';
import { Shortfall } from '../holdings/shortfall';
import { type PassStatus, usePass } from '../holdings/use-pass';
import { PurchaseDialog } from '../orders/purchase-dialog';
import { usePurchase } from '../orders/use-purchase';
import { NotKnown, RulesFailure } from '../rules/not-known';
import { useRules } from '../rules/use-rules';
import { BuyPassButton } from './buy-pass-button';
import styles from './requirements-card.module.css';

const PASS_BADGES: Record<PassStatus, [BadgeTone, string]> = {
  disconnected: ['neutral', 'Connect to check'],
  checking: ['neutral', 'Checking…'],
  unknown: ['warning', 'Could not check'],
  owned: ['success', 'Detected'],
  on_its_way: ['info', 'On its way'],
  missing: ['danger', 'Not found'],
};

function FeeTable({ fees }: { fees: Rules['breed_fees'] | undefined }): ReactNode {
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
            <td data-numeric>{fees ? formatCount(fees[rarity]) : <NotKnown />}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

export function RequirementsCard(): ReactNode {
  const pass = usePass();
  const purchase = usePurchase();
  const rules = useRules().data;
  const cooldown = rules && (rules.cooldown_hours ? `${rules.cooldown_hours} h` : 'Disabled');
  const intent = rules && { wanted: { kind: 'pass' } as const, offer: offerOf(rules, null) };
  const [tone, status] = PASS_BADGES[pass];
  return (
    <Card title="Breed Requirements" icon={<ClipboardCheck />}>
      <dl className={styles.facts}>
        <dt>Fee</dt>
        <dd>From {rules ? formatCount(lowestFee(rules)) : <NotKnown />} BANANAS</dd>
        <dt>Destination</dt>
        <dd>Burn ({NULL_ACCOUNT})</dd>
        <dt>Cooldown</dt>
        <dd>{cooldown ?? <NotKnown />}</dd>
        <dt>Breed Pass</dt>
        <dd>
          <Badge tone={tone}>{status}</Badge>
        </dd>
      </dl>
      <RulesFailure />
      {rules && intent && pass === 'missing' && (
        <>
          {!purchase.busy && <Shortfall price={bananas(rules.pass_price)} />}
          <BuyPassButton busy={purchase.busy} onClick={() => purchase.start(intent)} />
          <BalanceButton
            price={bananas(rules.pass_price)}
            disabled={purchase.busy}
            onClick={() => purchase.setStage({ at: 'confirming', ...intent })}
          />
        </>
      )}
      <FeeTable fees={rules?.breed_fees} />
      <PurchaseDialog purchase={purchase} />
    </Card>
  );
}
