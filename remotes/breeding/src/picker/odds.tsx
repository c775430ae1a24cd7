import { type Rarity, rarityLabel } from '@bananas/domain/nfts/rarity';
import type { Rules } from '@bananas/domain/rules/rules';
import { ROLLS } from '@bananas/domain/wire/order';
import type { ReactNode } from 'react';
import { breedOdds, childChances, type Pair } from '../../contract/breeding-rules';
import styles from './odds.module.css';

function Chance({
  rarity,
  percent,
  note,
}: {
  rarity?: Rarity;
  percent: number;
  note?: string;
}): ReactNode {
  return (
    <li data-rarity={rarity} className={rarity ? undefined : styles.nothing}>
      <span>
        <strong>{rarity ? rarityLabel(rarity) : 'Nothing'}</strong> {note && <small>{note}</small>}
      </span>{' '}
      <strong>{`${percent}%`}</strong>
      <span className={styles.bar} style={{ backgroundSize: `${percent}%` }} />
    </li>
  );
}

/** Each line is the chance of that result for one fee, so the lines add up to 100%. */
export function Odds({ rules, pair }: { rules: Rules | undefined; pair: Pair }): ReactNode {
  if (!rules) return <p>The odds are not known yet.</p>;
  const { mint_chance: mintChance, children } = breedOdds(rules, pair);
  return (
    <>
      <p>{`Mint chance: ${mintChance}%`}</p>
      <ul className={styles.odds} aria-label="Chance of each result">
        {childChances(rules, pair).map(({ rarity, rolls }) => (
          <Chance
            key={rarity}
            rarity={rarity}
            percent={(100 * rolls) / ROLLS}
            note={`${children[rarity]}% of mints`}
          />
        ))}
        <Chance percent={100 - mintChance} />
      </ul>
    </>
  );
}
