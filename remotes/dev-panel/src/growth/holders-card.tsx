import { formatCount } from '@bananas/domain/text/format-count';
import { Progress } from '@bananas/ui/feedback/progress';
import { Card } from '@bananas/ui/layout/card';
import { Columns } from '@bananas/ui/layout/layout';
import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { HoldersAnswer } from '../../contract/growth';
import { Loaded } from '../api/loaded';
import { useHolders } from '../api/views';

const PERCENT = new Intl.NumberFormat('en', { style: 'percent', maximumFractionDigits: 1 });

function Holders({ holders, owners, power }: HoldersAnswer): ReactNode {
  if (holders.length === 0) return <p>No parents are staked.</p>;
  const listed = holders.reduce((sum, holder) => sum + holder.power, 0);
  return (
    <>
      <p>
        Staked parents have a power of {formatCount(power)}, and share their rewards by it.{' '}
        {owners > holders.length &&
          `The largest ${holders.length} of ${formatCount(owners)} holders have ${PERCENT.format(listed / power)}. `}
        A cooldown or higher fees slow a holder who breeds with every reward.
      </p>
      <Columns min={400} gap={4}>
        {holders.map((holder) => (
          <Progress
            key={holder.owner}
            label={holder.owner}
            value={holder.power}
            max={power}
            detail={`${PERCENT.format(holder.power / power)}, ${formatCount(holder.parents)} staked`}
          />
        ))}
      </Columns>
    </>
  );
}

export function HoldersCard(): ReactNode {
  return (
    <Card title="Largest holders" icon={<Crown />}>
      <Loaded what="the holders" query={useHolders()}>
        {(answer) => <Holders {...answer} />}
      </Loaded>
    </Card>
  );
}
