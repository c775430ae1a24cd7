import { Button } from '@bananas/ui/button';
import { Send } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { WithdrawalLimits } from './check-withdrawal';
import { useWithdraw } from './use-withdraw';
import { WithdrawDialog } from './withdraw-dialog';

export function WithdrawButton(props: WithdrawalLimits & { account: string }): ReactNode {
  const [open, setOpen] = useState(false);
  const withdrawal = useWithdraw(props.account, () => setOpen(false));

  function close(): void {
    setOpen(false);
    if (!withdrawal.busy) withdrawal.forget();
  }

  return (
    <>
      <Button disabled={props.balance === 0n && !withdrawal.attempt} onClick={() => setOpen(true)}>
        <Send /> {withdrawal.busy ? 'Sending…' : 'Withdraw'}
      </Button>
      {open && <WithdrawDialog {...props} {...withdrawal} onClose={close} />}
    </>
  );
}
