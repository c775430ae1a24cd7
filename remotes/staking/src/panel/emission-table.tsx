import { formatCount } from '@bananas/domain/text/format-count';
import { formatEstimate } from '@bananas/domain/money/format-estimate';
import { POWER_FLOOR, totalPower } from '../../contract/staking-rules';
import type { StakeKind } from '@bananas/domain/nfts/templates';
import { Card } from '@bananas/ui/layout/card';
import { RadioGroup } from '@bananas/ui/controls/choice';
import { TrendingDown } from 'lucide-react';
import { memo, useState, type ReactNode } from 'react';
import { ratesIn, type Rates } from '../stakes/active-stake';
import { FIRST_MONTHS } from './months';
import { RarityTable } from './rarity-table';

const KINDS = [
  { value: 'parent', label: 'Parents' },
  { value: 'land', label: 'Land' },
] as const;

function RateCell({ perDay, perHour }: Rates): ReactNode {
  return (
    <>
      <strong>{formatEstimate(perDay)}</strong>/day
      <br />
      <small>{`${formatEstimate(perHour, 6)}/h`}</small>
    </>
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
      <RarityTable
        label="BANANAS earned by rarity and month"
        columns={FIRST_MONTHS}
        renderCell={(rarity, { period }) => (
          <RateCell {...ratesIn({ kind, rarity }, period, power)} />
        )}
      />
      <small>
        An NFT’s rate halves for every 30 days that it has spent staked, under any owner.{' '}
        <span>
          {kind === 'land'
            ? 'Land earns the same however much is staked.'
            : `Parents share one emission, so their rates fall as total power rises above ${formatCount(POWER_FLOOR)}. These are the rates at ${formatCount(totalPower(power))}.`}
        </span>
      </small>
    </Card>
  );
});
