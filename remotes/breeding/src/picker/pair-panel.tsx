import { formatAmount } from '@bananas/domain/money/amount';
import type { Rules } from '@bananas/domain/rules/rules';
import { getConfig } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { Dock } from '@bananas/ui/layout/dock';
import { NftImage } from '@bananas/ui/nfts/nft-image';
import { Heart } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { NotKnown } from '../rules/not-known';
import type { Parent } from './find-parents';
import { Odds } from './odds';
import styles from './pair-panel.module.css';

interface PairPanelProps {
  a: Parent | undefined;
  b: Parent | undefined;
  /** Both are undefined until the rules are known. */
  rules: Rules | undefined;
  fee: bigint | undefined;
  /** A small bar at the foot of a phone's screen, which opens to show the odds. */
  docked: boolean;
  /** The button, and what stands in its way. */
  children: ReactNode;
}

function Seat({ parent }: { parent: Parent | undefined }): ReactNode {
  if (!parent) {
    return (
      <span className={styles.empty} aria-hidden>
        ?
      </span>
    );
  }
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

/** The chosen parents, their odds and their fee. It stays in view beside or under a long list. */
export function PairPanel({ a, b, rules, fee, docked, children }: PairPanelProps): ReactNode {
  const [showsOdds, setShowsOdds] = useState(false);
  const pair = (
    <div className={styles.pair} data-complete={Boolean(b)}>
      <Seat parent={a} />
      <Heart />
      <Seat parent={b} />
    </div>
  );
  const odds = (
    <div aria-live="polite">
      <p className={styles.title}>Breeding odds</p>
      {a && b ? (
        <Odds rules={rules} pair={{ rarityA: a.rarity, rarityB: b.rarity }} />
      ) : (
        <p>{`Select ${a ? 'one more parent' : '2 parents'} to see the odds.`}</p>
      )}
    </div>
  );
  const price = (
    <p className={styles.fee}>
      Fee:{' '}
      <strong>
        {!b && 'from '}
        {fee === undefined ? <NotKnown /> : formatAmount(fee)} BANANAS
      </strong>
      , burned
    </p>
  );

  if (!docked) {
    return (
      <section className={styles.panel} aria-label="Your pair">
        {pair}
        {odds}
        {price}
        {children}
      </section>
    );
  }
  return (
    <Dock label="Your pair">
      {showsOdds && odds}
      <div className={styles.bar}>
        {pair}
        {price}
        <Button
          variant="secondary"
          size="small"
          aria-expanded={showsOdds}
          onClick={() => setShowsOdds(!showsOdds)}
        >
          Odds
        </Button>
      </div>
      {children}
    </Dock>
  );
}
