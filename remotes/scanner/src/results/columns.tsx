import { linkTo } from '@bananas/domain/text/link-to';
import type { ScanRow } from '../../contract/scanner';
import { getConfig } from '@bananas/host';
import { RarityBadge } from '@bananas/ui/feedback/badge';
import { CopyButton } from '@bananas/ui/controls/copy-button';
import type { Column } from '@bananas/ui/lists/record-table';
import type { ReactNode } from 'react';
import { describeHalving } from './describe-halving';
import styles from './columns.module.css';
import { shownDaysLeft, shownStatus } from './shown-status';
import { StatusBadge } from './status-badge';

const NONE = '–';

function Wallet({ name }: { name: string }): ReactNode {
  return (
    <span className={styles.pair}>
      {name} <CopyButton text={name} label={`Copy wallet ${name}`} />
    </span>
  );
}

function Halving({ halvings }: { halvings: number }): ReactNode {
  const { period, rate } = describeHalving(halvings);
  return (
    <span className={styles.pair}>
      <strong>{period}</strong> <small>{rate}</small>
    </span>
  );
}

function AssetId({ id }: { id: string }): ReactNode {
  return (
    <span className={styles.pair}>
      <a href={linkTo(getConfig().links.asset, id)} target="_blank" rel="noopener noreferrer">
        {id}
      </a>
      <CopyButton text={id} label={`Copy asset id ${id}`} />
    </span>
  );
}

function currentOwner({ current_owner, whereabouts }: ScanRow): ReactNode {
  if (current_owner) return <Wallet name={current_owner} />;
  return <i>{whereabouts === 'burned' ? 'Burned' : 'Moved or burned'}</i>;
}

export const COLUMNS: Column<ScanRow>[] = [
  { heading: 'Asset id', wide: true, cell: (row) => <AssetId id={row.asset_id} /> },
  { heading: 'Template id', cell: (row) => row.template_id ?? NONE },
  { heading: 'Rarity', cell: ({ rarity }) => (rarity ? <RarityBadge rarity={rarity} /> : NONE) },
  {
    heading: 'Staked wallet',
    cell: (row) => (row.staked_wallet ? <Wallet name={row.staked_wallet} /> : NONE),
  },
  { heading: 'Current owner', cell: currentOwner },
  { heading: 'Days left', numeric: true, cell: (row) => shownDaysLeft(row) ?? NONE },
  { heading: 'Status', cell: (row) => <StatusBadge status={shownStatus(row)} /> },
  {
    heading: 'Halving period',
    wide: true,
    cell: (row) => (row.month_idx === null ? NONE : <Halving halvings={row.month_idx} />),
  },
];
