import { Button } from '@bananas/ui/controls/button';
import { Send } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { WithdrawalLimits } from './check-withdrawal';
import { WithdrawDialog } from './withdraw-dialog';

export function WithdrawButton(props: WithdrawalLimits & { account: string }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button disabled={props.balance === 0n && !open} onClick={() => setOpen(true)}>
        <Send /> Withdraw
      </Button>
      {open && <WithdrawDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
