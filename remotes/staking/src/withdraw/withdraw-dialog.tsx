import { formatAmount, toDecimal } from '@bananas/domain/amount';
import { Button } from '@bananas/ui/button';
import { Dialog } from '@bananas/ui/dialog';
import { TextField } from '@bananas/ui/field';
import { Notice } from '@bananas/ui/notice';
import { Stat } from '@bananas/ui/stat';
import { useId, useState, type ReactNode, type SyntheticEvent } from 'react';
import { checkWithdrawal, type WithdrawalLimits } from './check-withdrawal';
import type { Attempt, Withdraw } from './use-withdraw';

interface WithdrawDialogProps extends WithdrawalLimits, Withdraw {
  account: string;
  onClose: () => void;
}

function AttemptNotice({ attempt }: { attempt: Attempt }): ReactNode {
  if (attempt.state === 'refused') return <Notice tone="danger">{attempt.reason}</Notice>;
  return (
    <output>
      {attempt.state === 'unanswered' && (
        <Notice title="Still waiting for an answer">
          Your withdrawal may have gone through. We keep asking about it, and it cannot be paid
          twice.
        </Notice>
      )}
      {attempt.state === 'unconfirmed' && (
        <Notice tone="warning" title="We could not confirm this withdrawal">
          <p>{attempt.reason}</p>
          Check your balance and history before you try again.
        </Notice>
      )}
    </output>
  );
}

export function WithdrawDialog(props: WithdrawDialogProps): ReactNode {
  const { account, balance, attempt, busy, withdraw, onClose } = props;
  const formId = useId();
  const [text, setText] = useState('');
  const { units, problem } = checkWithdrawal(text, props);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (units !== undefined && !busy) withdraw(units);
  }

  return (
    <Dialog
      title="Withdraw BANANAS to Wallet"
      onClose={onClose}
      actions={
        <>
          <Button variant="secondary" onClick={onClose}>
            {busy ? 'Hide' : 'Cancel'}
          </Button>
          <Button type="submit" form={formId} busy={busy} disabled={units === undefined}>
            Withdraw
          </Button>
        </>
      }
    >
      <Stat label="Off-chain balance">{formatAmount(balance)}</Stat>
      <form id={formId} onSubmit={submit}>
        <TextField
          label="Amount"
          inputMode="decimal"
          autoComplete="off"
          placeholder="0.00"
          value={text}
          readOnly={busy}
          onChange={({ target }) => setText(target.value)}
          hint={units !== undefined && `${account} receives ${formatAmount(units)} BANANAS.`}
          error={busy || text.trim() === '' ? undefined : problem}
          addon={
            <Button variant="secondary" disabled={busy} onClick={() => setText(toDecimal(balance))}>
              Max
            </Button>
          }
        />
      </form>
      {attempt && attempt.state !== 'sending' && <AttemptNotice attempt={attempt} />}
    </Dialog>
  );
}
