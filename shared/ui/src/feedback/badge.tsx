import { type Rarity, rarityLabel } from '@bananas/domain/nfts/rarity';
import type { ReactNode } from 'react';
import styles from './badge.module.css';
import { classNames } from '../class-names';

export type BadgeTone = 'neutral' | 'success' | 'warning' | 'danger' | 'info';

export function Badge({
  tone = 'neutral',
  children,
}: {
  tone?: BadgeTone;
  children: ReactNode;
}): ReactNode {
  return <span className={classNames(styles.badge, styles[tone])}>{children}</span>;
}

export function RarityBadge({ rarity }: { rarity: Rarity | undefined }): ReactNode {
  if (!rarity) return <Badge>Unknown</Badge>;
  return (
    <span className={classNames(styles.badge, styles.rarity)} data-rarity={rarity}>
      {rarityLabel(rarity)}
    </span>
  );
}
