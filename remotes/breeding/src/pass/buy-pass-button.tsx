import { Button } from '@bananas/ui/controls/button';
import { Ticket } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { NotKnown } from '../rules/not-known';
import { useRules } from '../rules/use-rules';

export function BuyPassButton({ children, ...props }: ComponentProps<typeof Button>): ReactNode {
  const price = useRules().data?.pass_price;
  return (
    <Button {...props}>
      {!props.busy && <Ticket />}
      <span>{children ?? <>Buy Breed Pass ({price ?? <NotKnown />} BANANAS)</>}</span>
    </Button>
  );
}
