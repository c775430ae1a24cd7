import type { ReactNode } from 'react';
import { Select, TextField } from '../controls/field';
import styles from './nft-filters.module.css';
import { type RarityFilter, RarityTabs } from './rarity-tabs';

export interface NftQuery<Sort extends string> {
  rarity: RarityFilter;
  search: string;
  sort: Sort;
}

interface NftFiltersProps<Sort extends string> {
  /** Two lists can share a page, so each names its own controls. */
  labels: { tabs: string; search: string; sort: string };
  sorts: Record<Sort, string>;
  counts: Partial<Record<RarityFilter, number>>;
  query: NftQuery<Sort>;
  onChange: (query: NftQuery<Sort>) => void;
}

/** Rarity tabs, a search box and a choice of order, for a list of NFTs. */
export function NftFilters<Sort extends string>({
  labels,
  sorts,
  counts,
  query,
  onChange,
}: NftFiltersProps<Sort>): ReactNode {
  const isSort = (value: string): value is Sort => value in sorts;
  return (
    <>
      <RarityTabs
        label={labels.tabs}
        value={query.rarity}
        counts={counts}
        onChange={(rarity) => onChange({ ...query, rarity })}
      />
      <div className={styles.fields}>
        <TextField
          type="search"
          label={labels.search}
          placeholder={labels.search}
          hideLabel
          value={query.search}
          onChange={({ target }) => onChange({ ...query, search: target.value })}
        />
        <Select
          label={labels.sort}
          hideLabel
          value={query.sort}
          onChange={({ target: { value } }) => isSort(value) && onChange({ ...query, sort: value })}
        >
          {Object.entries<string>(sorts).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </Select>
      </div>
    </>
  );
}
