import { NO_MINT } from '@bananas/domain/wire/order';
import { getConfig } from '@bananas/host';
import { NftCard } from '@bananas/ui/nfts/nft-card';
import { Mascot } from '@bananas/ui/theme/mascot';
import type { ReactNode } from 'react';
import type { Order } from '../../contract/orders';
import { useMinted } from './use-minted';
import { isOver } from './use-order';
import styles from './reveal.module.css';

const CONFETTI = Array.from({ length: 20 }, (_, piece) => ({
  rotate: `${piece * 137.5}deg`,
  animationDelay: `${1300 + (piece % 4) * 70}ms`,
}));

/** What the collector looks at until the result is known. */
function Crate(): ReactNode {
  return (
    <div className={styles.stage} aria-hidden>
      <span className={styles.crate}>?</span>
    </div>
  );
}

/** Covers the result for a moment, and bursts. */
function Lid(): ReactNode {
  return (
    <span className={styles.lid} aria-hidden>
      <span className={styles.crate}>?</span>
    </span>
  );
}

function EmptyHanded({ children }: { children?: ReactNode }): ReactNode {
  return (
    <div className={styles.stage}>
      <Mascot mood="dizzy" size={150} />
      {children}
    </div>
  );
}

export function Reveal({ order }: { order: Order }): ReactNode {
  const { name, media } = useMinted(order);
  const isUnsent = order.pay === 'balance' && order.step === 'mint' && order.kind === 'breed';
  if (!isOver(order) && !isUnsent) return <Crate />;
  if (order.step !== 'done' && !isUnsent) return <EmptyHanded />;
  const rarity = order.rarity ?? undefined;
  if (order.outcome === 'nothing') {
    return (
      <>
        <EmptyHanded>
          <Lid />
        </EmptyHanded>
        <p className={styles.headline}>{NO_MINT}</p>
      </>
    );
  }
  return (
    <>
      <div className={styles.stage} data-rarity={rarity ?? 'legendary'} data-won>
        {CONFETTI.map((style) => (
          <i key={style.rotate} style={style} />
        ))}
        <div className={styles.prize}>
          <NftCard {...{ name, media, rarity }} gateways={getConfig().ipfsGateways} />
        </div>
        <Lid />
      </div>
      <p className={styles.headline}>
        {rarity ? `${isUnsent ? 'You drew' : 'Minted'} ${rarity.toUpperCase()}!` : 'Pass minted!'}
      </p>
    </>
  );
}
