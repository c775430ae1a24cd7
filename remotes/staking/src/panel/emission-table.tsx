import { formatEstimate } from '@bananas/domain/format-estimate';
import { RARITIES } from '@bananas/domain/rarity';
import { POWER_FLOOR } from '@bananas/domain/staking-rules';
import type { StakeKind } from '@bananas/domain/templates';
import { RarityBadge } from '@bananas/ui/badge';
import { Card } from '@bananas/ui/card';
import { RadioGroup } from '@bananas/ui/choice';
import { Table } from '@bananas/ui/table';
import { TrendingDown } from 'lucide-react';
import { memo, useState, type ReactNode } from 'react';
import { ratesIn, type Rates } from '../stakes/active-stake';
import { formatCount } from './format-count';

const PERIODS_SHOWN = [0, 1, 2, 3, 4, 5];
const KINDS = [
  { value: 'parent', label: 'Parents' },
  { value: 'land', label: 'Land' },
] as const;

function RateCell({ perDay, perHour }: Rates): ReactNode {
  return (
    <td data-numeric>
      <strong>{formatEstimate(perDay)}</strong>/day
      <br />
      <small>{formatEstimate(perHour, 6)}/h</small>
    </td>
  );
}

export const EmissionTable = memo(function EmissionTable({ power }: { power: number }): ReactNode {
  const [kind, setKind] = useState<StakeKind>('parent');
  return (
    <Card
      title="Emission Rates"
      icon={<TrendingDown />}
      actions={<RadioGroup label="Rates for" options={KINDS} value={kind} onChange={setKind} />}
    >
      <Table label="BANANAS earned by rarity and month">
        <thead>
          <tr>
            <th scope="col">Rarity</th>
            {PERIODS_SHOWN.map((period) => (
              <th key={period} scope="col" data-numeric>
                M{period + 1}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {RARITIES.map((rarity) => (
            <tr key={rarity}>
              <th scope="row">
                <RarityBadge rarity={rarity} />
              </th>
              {PERIODS_SHOWN.map((period) => (
                <RateCell key={period} {...ratesIn({ kind, rarity }, period, power)} />
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      <small>
        An NFT’s rate halves for every 30 days that it has spent staked, under any owner.{' '}
        {kind === 'land'
          ? 'Land earns the same however much is staked.'
          : `Parents share one emission, so their rates fall as total power rises above ${formatCount(POWER_FLOOR)}. These are the rates at ${formatCount(power)}.`}
      </small>
    </Card>
  );
});
