import { errorCode, errorMessage } from '@bananas/domain/errors';
import { checkWallet, type WalletCheck as Check } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { Stack } from '@bananas/ui/layout/layout';
import { Notice } from '@bananas/ui/feedback/notice';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import styles from './wallet-check.module.css';

const VERDICTS = {
  accepted: { tone: 'success', title: 'The backend takes this proof' },
  refused: { tone: 'danger', title: 'The backend refuses this proof' },
  unknown: { tone: 'warning', title: 'The backend gave no verdict' },
} as const;

function Report({ check }: { check: Check }): ReactNode {
  const { keyKinds, permission, addedActions, isAsAsked, backend, cause } = check;
  return (
    <>
      <dl className={styles.facts}>
        <dt>Key kind</dt>
        <dd>
          {keyKinds.map((kind) => (kind === 'WA' ? 'WA (passkey)' : kind)).join(' + ') || 'None'}
        </dd>
        <dt>Permission</dt>
        <dd>{permission}</dd>
        <dt>Added actions</dt>
        <dd>
          {addedActions
            .map(
              ({ contract, action, signers }) => `${contract}::${action} by ${signers.join(', ')}`,
            )
            .join('\n') || 'None'}
        </dd>
      </dl>
      <Notice {...VERDICTS[backend]}>
        {cause ?? 'The signatures carry the account’s authority on this chain.'}
      </Notice>
      {!isAsAsked && (
        <Notice tone="danger" title="The site refuses this wallet’s changes">
          A wallet may add only a cosigner, RAM for the signer and one fee. Collectors who use this
          one cannot sign in.
        </Notice>
      )}
    </>
  );
}

/** How an owner tries a live wallet. */
export function WalletCheck(): ReactNode {
  const { mutate, data, error, isPending } = useMutation({ mutationFn: checkWallet });
  return (
    <Stack gap={3}>
      <p>Sign the proof that collectors sign, and see what this wallet does. Nothing is sent.</p>
      <Button busy={isPending} onClick={() => mutate()}>
        Check this wallet
      </Button>
      {data && <Report check={data} />}
      {error && errorCode(error) !== 'cancelled' && (
        <Notice tone="danger" title="Nothing was signed">
          {errorMessage(error)} The local logs below have the details.
        </Notice>
      )}
    </Stack>
  );
}
