import { RARITIES, rarityLabel, type Rarity } from '@bananas/domain/nfts/rarity';
import { Table } from '@bananas/ui/lists/table';
import type { ReactNode } from 'react';
import styles from './rarity-table.module.css';

interface RarityTableProps<Column> {
  label: string;
  columns: readonly Column[];
  renderCell: (rarity: Rarity, column: Column) => ReactNode;
}

/** A row of figures for each rarity, whose name stays in view as a phone scrolls them. */
export function RarityTable<Column extends { label: string }>({
  label,
  columns,
  renderCell,
}: RarityTableProps<Column>): ReactNode {
  return (
    <div className={styles.rarities}>
      <Table label={label}>
        <thead>
          <tr>
            <th scope="col">Rarity</th>
            {columns.map((column) => (
              <th key={column.label} scope="col" data-numeric>
                {column.label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {RARITIES.map((rarity) => (
            <tr key={rarity} data-rarity={rarity}>
              <th scope="row">{rarityLabel(rarity)}</th>
              {columns.map((column) => (
                <td key={column.label} data-numeric>
                  {renderCell(rarity, column)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  );
}
