import { bananas, formatAmount } from '@bananas/domain/money/amount';
import { formatCount } from '@bananas/domain/text/format-count';
import { Link } from '@bananas/host';
import { buttonClass } from '@bananas/ui/controls/button';
import { Card } from '@bananas/ui/layout/card';
import { Columns } from '@bananas/ui/layout/layout';
import { Stat } from '@bananas/ui/layout/stat';
import { Heart } from 'lucide-react';
import type { ReactNode } from 'react';
import { lowestFee } from '../contract/breeding-rules';
import { covers, useFunds } from './holdings/use-funds';
import { usePass } from './holdings/use-pass';
import { NotKnown } from './rules/not-known';
import { useRules } from './rules/use-rules';

/** What a collector's rewards would buy. */
export function TodayCard(): ReactNode {
  const { data: funds, isError } = useFunds();
  const rules = useRules().data;
  const lacksPass = usePass() === 'missing';
  const price = rules && (lacksPass ? rules.pass_price : lowestFee(rules));
  const spendable = funds && funds.balance + funds.pending;
  const isEnough = price !== undefined && covers(funds, bananas(price));
  return (
    <Card tone="sky">
      <Columns min={110} gap={3}>
        <Stat label="To spend" hint={isError ? 'Not known just now' : 'Balance and rewards'}>
          {spendable === undefined ? <NotKnown /> : formatAmount(spendable, 2)}
        </Stat>
        <Stat label={lacksPass ? 'A Breed Pass' : 'A breed, from'} hint="BANANAS">
          {price === undefined ? <NotKnown /> : formatCount(price)}
        </Stat>
      </Columns>
      <Link className={buttonClass({ variant: isEnough ? 'danger' : 'secondary' })} to="/breed">
        <Heart /> {lacksPass ? 'Start breeding' : 'Breed now'}
      </Link>
    </Card>
  );
}
