import type { Rarity } from '@bananas/domain/rarity';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { RarityBadge } from './badge';
import styles from './nft-card.module.css';
import { NftImage, type NftImageProps } from './nft-image';

interface NftCardProps extends Omit<NftImageProps, 'alt'> {
  name: string;
  /** Shown as `#id`. */
  id?: string;
  rarity: Rarity | undefined;
  /** Makes the whole card a link that opens in a new tab. */
  href?: string;
  /** Makes the whole card a toggle button, pressed while `selected`. */
  onSelect?: () => void;
  selected?: boolean;
  /** Figures and buttons under the name. */
  children?: ReactNode;
}

export function NftCard({
  name,
  id,
  rarity,
  media,
  gateways,
  href,
  onSelect,
  selected = false,
  children,
}: NftCardProps): ReactNode {
  let caption = (
    <>
      <span className={styles.name}>{name}</span> {id && <span className={styles.id}>#{id}</span>}{' '}
      {rarity && (
        <span className={styles.rarity}>
          <RarityBadge rarity={rarity} />
        </span>
      )}
    </>
  );
  if (href) {
    caption = (
      <a className={styles.whole} href={href} target="_blank" rel="noopener noreferrer">
        {caption}
      </a>
    );
  } else if (onSelect) {
    caption = (
      <button type="button" className={styles.whole} aria-pressed={selected} onClick={onSelect}>
        {caption}
      </button>
    );
  }

  return (
    <div className={styles.card} data-rarity={rarity} data-selected={selected} data-surface="light">
      <NftImage media={media} gateways={gateways} alt="" />
      {selected && <Check className={styles.check} />}
      <div className={styles.caption}>{caption}</div>
      {children && <div className={styles.details}>{children}</div>}
    </div>
  );
}
