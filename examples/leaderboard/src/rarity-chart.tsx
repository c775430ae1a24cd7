import { formatCount } from 'bananas/domain/text/format-count';
import { RARITIES, rarityLabel } from 'bananas/domain/nfts/rarity';
import type { ReactNode } from 'react';
import styles from './rarity-chart.module.css';

export default function RarityChart({ rarities }: { rarities: readonly string[] }): ReactNode {
  const bars = RARITIES.map((rarity) => ({
    rarity,
    count: rarities.filter((each) => each === rarity).length,
  }));
  const longest = Math.max(...bars.map(({ count }) => count));
  return (
    <ul className={styles.chart} aria-label="Staked NFTs by rarity">
      {bars.map(({ rarity, count }) => (
        <li key={rarity} data-rarity={rarity}>
          {rarityLabel(rarity)}
          <span className={styles.bar} style={{ width: `${(100 * count) / longest}%` }} />
          <strong>{formatCount(count)}</strong>
        </li>
      ))}
    </ul>
  );
}
