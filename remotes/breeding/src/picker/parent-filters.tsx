import { Select, TextField } from '@bananas/ui/field';
import { RarityTabs } from '@bananas/ui/rarity-tabs';
import type { ReactNode } from 'react';
import { type ParentQuery, type ParentShelves, type Sort, SORTS } from './find-parents';
import styles from './parent-picker.module.css';

interface Props {
  shelves: ParentShelves;
  query: ParentQuery;
  onChange: (query: ParentQuery) => void;
}

function isSort(value: string): value is Sort {
  return value in SORTS;
}

export function ParentFilters({ shelves, query, onChange }: Props): ReactNode {
  const counts = Object.entries(shelves).map(([tab, parents]) => [tab, parents.length]);
  return (
    <>
      <RarityTabs
        label="Filter parents by rarity"
        value={query.rarity}
        counts={Object.fromEntries(counts)}
        onChange={(rarity) => onChange({ ...query, rarity })}
      />
      <div className={styles.filters}>
        <TextField
          type="search"
          label="Search name or #ID"
          placeholder="Search name or #ID"
          hideLabel
          value={query.search}
          onChange={({ target }) => onChange({ ...query, search: target.value })}
        />
        <Select
          label="Sort"
          hideLabel
          value={query.sort}
          onChange={({ target: { value } }) => isSort(value) && onChange({ ...query, sort: value })}
        >
          {Object.entries(SORTS).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </Select>
      </div>
    </>
  );
}
