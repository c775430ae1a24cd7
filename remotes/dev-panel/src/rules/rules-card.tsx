import { rulesQuery } from '@bananas/clients/rules-query';
import { callFunction } from '@bananas/host';
import { Card } from '@bananas/ui/layout/card';
import { useQuery } from '@tanstack/react-query';
import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { Loaded } from '../api/loaded';
import { RulesForm } from './rules-form';

export function RulesCard(): ReactNode {
  return (
    <Card title="Rules" icon={<Scale />}>
      <Loaded what="the rules" query={useQuery(rulesQuery(callFunction))}>
        {(current) => (
          <>
            <p>
              <strong>{`Version ${current.version} is in force.`}</strong> Prices and fees are in
              whole BANANAS. The rarities’ shares divide the children that a breed mints.
            </p>
            <RulesForm current={current} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
