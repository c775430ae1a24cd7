import { formatAmount, toDecimal } from '@bananas/domain/money/amount';
import { type Activity, useActivity, useWallet } from '@bananas/host';
import { Checkbox } from '@bananas/ui/controls/choice';
import { Button } from '@bananas/ui/controls/button';
import { Dialog } from '@bananas/ui/layout/dialog';
import { TextField } from '@bananas/ui/controls/field';
import { Notice } from '@bananas/ui/feedback/notice';
import { Stat } from '@bananas/ui/layout/stat';
import { useMutation } from '@tanstack/react-query';
import {
  useEffect,
  useEffectEvent,
  useId,
  useState,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { checkWithdrawal, type WithdrawalLimits } from './check-withdrawal';
import { sendWithdrawal, useUnconfirmedWithdrawals } from './send-withdrawal';

interface WithdrawDialogProps extends WithdrawalLimits {
  account: string;
  onClose: () => void;
}

function AttemptNotice({
  attempt: { state, message, description },
}: {
  attempt: Activity;
}): ReactNode {
  const { hasToken } = useWallet();
  if (state === 'failed') {
    return (
      <Notice tone="danger">
        <p>{message}</p>
        <p>{description}</p>
      </Notice>
    );
  }
  return (
    <output>
      <Notice title="Still waiting for an answer">
        Your withdrawal may have gone through.{' '}
        {hasToken
          ? 'We keep asking about it, and it cannot be paid twice.'
          : 'Hide this, and verify your wallet under Activity to find out.'}
      </Notice>
    </output>
  );
}

export function WithdrawDialog(props: WithdrawDialogProps): ReactNode {
  const { account, balance, onClose } = props;
  const formId = useId();
  const [text, setText] = useState('');
  const [wantsAnother, setWantsAnother] = useState(false);
  const sending = useMutation({ mutationFn: (amount: bigint) => sendWithdrawal(account, amount) });
  const unconfirmed = useUnconfirmedWithdrawals();
  // Its id comes only with the last try's end, and the host describes it once the wait is long.
  const overdue = unconfirmed.find(
    ({ startedAt, description }) =>
      sending.isPending && startedAt >= sending.submittedAt && description,
  );
  const attempt = useActivity().find(({ id }) => id === sending.data) ?? overdue;

  const busy = sending.isPending || attempt?.state === 'unconfirmed';
  const earlier = busy ? [] : unconfirmed;
  const { units, problem } = checkWithdrawal(text, props);
  const canSend = units !== undefined && (earlier.length === 0 || wantsAnother);

  const close = useEffectEvent(onClose);
  const isReceived = attempt?.received === true;
  useEffect(() => {
    if (isReceived) close();
  }, [isReceived]);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (canSend && !busy) sending.mutate(units);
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
          <Button type="submit" form={formId} busy={busy} disabled={!canSend}>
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
      {earlier.length > 0 && (
        <Notice tone="warning" title="An earlier withdrawal is not yet confirmed">
          {earlier.map(({ id, title }) => (
            <p key={id}>{title}</p>
          ))}
          <Checkbox
            label="Send another as well"
            checked={wantsAnother}
            onChange={({ target }) => setWantsAnother(target.checked)}
          />
        </Notice>
      )}
      {attempt && !isReceived && <AttemptNotice attempt={attempt} />}
    </Dialog>
  );
}
