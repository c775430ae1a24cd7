import { formatCount } from '@bananas/domain/text/format-count';
import { RARITIES, type Rarity, rarityLabel } from '@bananas/domain/nfts/rarity';
import type { KeyboardEvent, ReactNode } from 'react';
import styles from './rarity-tabs.module.css';

export type RarityFilter = Rarity | 'all';
const FILTERS: readonly RarityFilter[] = ['all', ...RARITIES];

interface RarityTabsProps {
  value: RarityFilter;
  onChange: (value: RarityFilter) => void;
  /** A missing entry counts as 0. */
  counts: Partial<Record<RarityFilter, number>>;
  label?: string;
}

export function RarityTabs({
  value,
  onChange,
  counts,
  label = 'Filter by rarity',
}: RarityTabsProps): ReactNode {
  function move(event: KeyboardEvent<HTMLElement>, from: number): void {
    const targets: Record<string, number> = {
      ArrowLeft: from - 1,
      ArrowRight: from + 1,
      Home: 0,
      End: -1,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const tabs = [...(event.currentTarget.parentElement?.querySelectorAll('button') ?? [])];
    const tab = tabs.at(target % tabs.length);
    tab?.focus();
    tab?.click();
  }

  return (
    <div className={styles.tabs} role="tablist" aria-label={label}>
      {FILTERS.map((filter, index) => (
        <button
          key={filter}
          type="button"
          role="tab"
          aria-selected={filter === value}
          tabIndex={filter === value ? 0 : -1}
          data-rarity={filter}
          onClick={() => onChange(filter)}
          onKeyDown={(event) => move(event, index)}
        >
          {filter === 'all' ? 'All' : rarityLabel(filter)}{' '}
          <span>{formatCount(counts[filter] ?? 0)}</span>
        </button>
      ))}
    </div>
  );
}
