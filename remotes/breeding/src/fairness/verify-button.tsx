import { readPromise } from '@bananas/clients/draws/saved-promise';
import type { Order } from '../../contract/orders';
import { Button, type ButtonLook } from '@bananas/ui/controls/button';
import { dialogOnDemand } from '@bananas/ui/layout/on-demand';
import { ShieldCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';

const VerifyDialog = dialogOnDemand(
  'Verify this draw',
  async () => (await import('./verify-breed')).VerifyBreed,
);

export function VerifyButton({
  order,
  size,
}: { order: Order } & Pick<ButtonLook, 'size'>): ReactNode {
  const [open, setOpen] = useState(false);
  const proof = order.proof ?? order.balance_proof;
  if (!proof || (proof.roll === null && !readPromise(order.order_id)?.player_seed)) return null;
  return (
    <>
      <Button variant="secondary" size={size} onClick={() => setOpen(true)}>
        <ShieldCheck /> Verify
      </Button>
      {open && <VerifyDialog order={order} proof={proof} onClose={() => setOpen(false)} />}
    </>
  );
}
