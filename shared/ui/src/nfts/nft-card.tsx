import type { Rarity } from '@bananas/domain/nfts/rarity';
import { formatCount } from '@bananas/domain/text/format-count';
import { Check, Store } from 'lucide-react';
import type { ReactNode } from 'react';
import { RarityBadge } from '../feedback/badge';
import styles from './nft-card.module.css';
import { NftImage, type NftImageProps } from './nft-image';

interface NftCardProps extends Omit<NftImageProps, 'alt'> {
  name: string;
  /** Shown as `#id`. */
  id?: string;
  mint?: number | undefined;
  /** Over 1, the card stands for so many NFTs of one template. */
  count?: number;
  rarity: Rarity | undefined;
  /** Adds a link to the NFT's page on the market. */
  marketUrl?: string;
  /** Stands on the picture's top right corner. */
  corner?: ReactNode;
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
  mint,
  count = 1,
  rarity,
  marketUrl,
  corner,
  media,
  gateways,
  href,
  onSelect,
  selected = false,
  children,
}: NftCardProps): ReactNode {
  let caption = (
    <>
      <span className={styles.name}>{name}</span>{' '}
      {id && <span className={styles.id}>{`#${id}`}</span>}{' '}
      {mint && <span className={styles.id}>{`Mint #${mint}`}</span>}{' '}
      {count > 1 && <span className={styles.count}>{`× ${formatCount(count)}`}</span>}{' '}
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
      <div className={styles.picture}>
        <NftImage media={media} gateways={gateways} alt="" />
        {marketUrl && (
          <a
            className={styles.market}
            href={marketUrl}
            target="_blank"
            rel="noopener noreferrer"
            title="View on the market"
            aria-label={`View #${id} on the market`}
          >
            <Store />
          </a>
        )}
      </div>
      {corner && <div className={styles.corner}>{corner}</div>}
      {selected && <Check className={styles.check} />}
      <div className={styles.caption}>{caption}</div>
      {children && <div className={styles.details}>{children}</div>}
    </div>
  );
}
