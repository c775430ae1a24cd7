import { RARITIES } from '@bananas/domain/nfts/rarity';
import type { ReactNode } from 'react';
import { Select, TextField } from '../controls/field';
import styles from './nft-filters.module.css';
import { type RarityFilter, RarityTabs } from './rarity-tabs';

export interface NftQuery<Sort extends string> {
  rarity: RarityFilter;
  search: string;
  sort: Sort;
}

function isSort<Sort extends string>(text: string, sorts: Record<Sort, string>): text is Sort {
  return Object.hasOwn(sorts, text);
}

/** From texts that anyone may have typed into an address. */
export function readNftQuery<Sort extends string>(
  { rarity, search, sort }: Record<keyof NftQuery<Sort>, string>,
  sorts: Record<Sort, string>,
  usualSort: NoInfer<Sort>,
): NftQuery<Sort> {
  return {
    rarity: RARITIES.find((each) => each === rarity) ?? 'all',
    search,
    sort: isSort(sort, sorts) ? sort : usualSort,
  };
}

interface NftFiltersProps<Sort extends string> {
  /** Two lists can share a page, so each names its own controls. */
  labels: { tabs: string; search: string; sort: string; placeholder?: string };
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
          placeholder={labels.placeholder ?? labels.search}
          hideLabel
          value={query.search}
          onChange={({ target }) => onChange({ ...query, search: target.value })}
        />
        <Select
          label={labels.sort}
          hideLabel
          value={query.sort}
          onChange={({ target: { value } }) =>
            isSort(value, sorts) && onChange({ ...query, sort: value })
          }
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
