import { formatEstimate } from '@bananas/domain/money/format-estimate';
import { parseRarity, RARITIES, rarityLabel, type Rarity } from '@bananas/domain/nfts/rarity';
import { POWER_FLOOR } from '../../contract/staking-rules';
import { Card } from '@bananas/ui/layout/card';
import { Select } from '@bananas/ui/controls/field';
import { ChartColumnDecreasing } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { FIRST_MONTHS } from '../panel/months';
import { ratesIn } from '../stakes/active-stake';
import styles from './halving-chart.module.css';

export function HalvingChart(): ReactNode {
  const [rarity, setRarity] = useState<Rarity>('mythic');
  return (
    <Card
      title="The halving"
      icon={<ChartColumnDecreasing />}
      actions={
        <Select
          label="Land rarity"
          hideLabel
          value={rarity}
          onChange={({ target }) => setRarity(parseRarity(target.value) ?? rarity)}
        >
          {RARITIES.map((each) => (
            <option key={each} value={each}>
              {rarityLabel(each)}
            </option>
          ))}
        </Select>
      }
    >
      <ol className={styles.chart} data-rarity={rarity} aria-label="BANANAS a day, by month">
        {FIRST_MONTHS.map(({ period, label }) => (
          <li key={period}>
            <span className={styles.month}>{label}</span>
            <span className={styles.bar} style={{ height: `${11 / 2 ** period}rem` }} />
            <strong>
              {formatEstimate(ratesIn({ kind: 'land', rarity }, period, POWER_FLOOR).perDay, 1)}
            </strong>
          </li>
        ))}
      </ol>
      <small>
        BANANAS a day. The rate halves for every 30 days that the NFT has spent staked, and neither
        a restake nor a sale resets it.
      </small>
    </Card>
  );
}
