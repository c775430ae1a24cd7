import { formatAmount } from '@bananas/domain/amount';
import { BREED_FEES, breedFee } from '@bananas/domain/breeding';
import { getConfig, toast } from '@bananas/host';
import { Button } from '@bananas/ui/button';
import { NftImage } from '@bananas/ui/nft-image';
import { Notice } from '@bananas/ui/notice';
import { Heart } from 'lucide-react';
import type { ReactNode } from 'react';
import { Shortfall } from '../holdings/shortfall';
import { usePass } from '../holdings/use-pass';
import { PurchaseDialog } from '../orders/purchase-dialog';
import { usePurchase } from '../orders/use-purchase';
import styles from './breed-panel.module.css';
import type { Parent } from './find-parents';
import { Odds } from './odds';

const PASS_REQUIRED = 'Breed Pass required (not consumed)';

function Seat({ parent }: { parent: Parent | undefined }): ReactNode {
  if (!parent)
    return (
      <span className={styles.empty} aria-hidden>
        ?
      </span>
    );
  return (
    <span key={parent.id} className={styles.seat} data-rarity={parent.rarity}>
      <NftImage
        media={parent.media}
        gateways={getConfig().ipfsGateways}
        alt={`${parent.name} #${parent.id}`}
      />
    </span>
  );
}

export function BreedPanel({ parents: [a, b] }: { parents: readonly Parent[] }): ReactNode {
  const lacksPass = usePass() === 'missing';
  const purchase = usePurchase();
  const fee = a && b ? breedFee(a.rarity, b.rarity) : BREED_FEES[a?.rarity ?? 'common'];

  function mint(): void {
    if (!a || !b) toast.error('Select exactly 2 parents');
    else if (lacksPass) toast.error(PASS_REQUIRED);
    else purchase.start({ kind: 'breed', parentA: a.id, parentB: b.id }, fee);
  }

  return (
    <div className={styles.panel}>
      <div className={styles.pair} data-complete={Boolean(b)}>
        <Seat parent={a} />
        <Heart />
        <Seat parent={b} />
      </div>
      <div aria-live="polite">
        <h4>Breeding odds</h4>
        {a && b ? (
          <Odds a={a.rarity} b={b.rarity} />
        ) : (
          <p>Select {a ? 'one more parent' : '2 parents'} to see the odds.</p>
        )}
      </div>
      <p className={styles.fee}>
        Fee: {!b && 'from '}
        <strong>{formatAmount(fee)} BANANAS</strong>, burned
      </p>
      {lacksPass ? (
        <Notice tone="warning">{PASS_REQUIRED}</Notice>
      ) : (
        !purchase.busy && <Shortfall price={fee} />
      )}
      <Button size="large" wide busy={purchase.busy} onClick={mint}>
        {purchase.busy ? 'Minting…' : 'Mint Child (Edge)'}
      </Button>
      <PurchaseDialog purchase={purchase} />
    </div>
  );
}
