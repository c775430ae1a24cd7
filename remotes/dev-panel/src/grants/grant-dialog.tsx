import { errorCode } from '@bananas/domain/errors';
import { formatAmount, toDecimal } from '@bananas/domain/money/amount';
import type { Grant } from '@bananas/domain/wire/grant';
import { callFunction, toast } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { Dialog } from '@bananas/ui/layout/dialog';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { GRANT_CALL } from '../../contract/admin';
import { Existence } from '../accounts/existence';
import { useAccount } from '../accounts/use-account';
import { Loaded } from '../api/loaded';
import { WriteFailure } from '../api/write-failure';

interface GrantDialogProps {
  grant: Grant;
  onClose: () => void;
  onMade: () => void;
  /** An earlier grant that had no answer was made after all, and this one differs from it. */
  onIdTaken: () => void;
}

export function GrantDialog({ grant, onClose, onMade, onIdTaken }: GrantDialogProps): ReactNode {
  const { account, amount, reason } = grant;
  const shown = `${formatAmount(amount)} BANANAS`;
  const queries = useQueryClient();
  const summary = useAccount(account);
  const { mutate, isPending, error } = useMutation({
    mutationFn: () =>
      callFunction(GRANT_CALL, { action: 'grant', ...grant, amount: toDecimal(amount) }),
    onSuccess({ is_new }) {
      toast.success(`${is_new ? 'Granted' : 'Had already granted'} ${shown} to ${account}`);
      onMade();
    },
    onError(failure) {
      if (errorCode(failure) === 'grant_id_reused') onIdTaken();
    },
    onSettled() {
      for (const view of ['account', 'funds', 'log'])
        void queries.invalidateQueries({ queryKey: [view] });
    },
  });

  const actions = (
    <>
      <Button variant="secondary" disabled={isPending} onClick={onClose}>
        Back
      </Button>
      <Button busy={isPending} disabled={summary.data?.exists === false} onClick={() => mutate()}>
        Grant {shown}
      </Button>
    </>
  );
  return (
    <Dialog title={`Grant ${shown} to ${account}?`} onClose={onClose} actions={actions}>
      <p style={{ overflowWrap: 'anywhere' }}>
        Their history will say: <strong>{reason}</strong>
      </p>
      <p>They can withdraw it at once, and it cannot be taken back.</p>
      <Loaded what={account} query={summary}>
        {({ exists, balance_units }) =>
          exists === true ? (
            <p>Their off-chain balance is {formatAmount(balance_units)} BANANAS.</p>
          ) : (
            <Existence account={account} exists={exists} />
          )
        }
      </Loaded>
      {error && (
        <WriteFailure
          error={error}
          refused="The grant was refused"
          unknown="Not known whether it was granted"
        >
          until you leave this page, it cannot be credited twice.
        </WriteFailure>
      )}
    </Dialog>
  );
}
