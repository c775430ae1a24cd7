import { toDecimal } from '@bananas/domain/amount';
import { PASS_PRICE } from '@bananas/domain/breeding';
import { Button } from '@bananas/ui/button';
import { Ticket } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

export function BuyPassButton(props: ComponentProps<typeof Button>): ReactNode {
  return (
    <Button {...props}>
      {!props.busy && <Ticket />} Buy Breed Pass ({toDecimal(PASS_PRICE, 0)} BANANAS)
    </Button>
  );
}
