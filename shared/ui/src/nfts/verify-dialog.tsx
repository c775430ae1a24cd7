import type { DrawCheck } from '@bananas/domain/orders/draw';
import type { BalanceProof, Proof } from '@bananas/domain/wire/order';
import { CircleCheck, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import { CopyButton } from '../controls/copy-button';
import { Notice } from '../feedback/notice';
import { ErrorState, LoadingState } from '../feedback/states';
import { Dialog } from '../layout/dialog';
import { Row } from '../layout/layout';
import styles from './verify-dialog.module.css';

interface Props {
  /** A query of `checkDraws`. */
  checks: { data: DrawCheck[] | undefined; error: Error | null; refetch: () => unknown };
  /** Whether this browser saved the order's promise before the payment. */
  wasSaved: boolean;
  proof: Proof | BalanceProof;
  onClose: () => void;
}

type ChecksProps = Omit<Props, 'onClose'>;

function Verdict({ checks, wasSaved, proof }: ChecksProps): ReactNode {
  if (checks.data?.some(({ holds }) => !holds)) {
    return (
      <Notice tone="danger" title="Verification failed">
        This result is not the one that was promised. Copy the proof and show it to the operator.
      </Notice>
    );
  }
  if (proof.roll === null) {
    return (
      <Notice title="Nothing was paid">
        The server did not take this payment. Below is what it would have drawn. A refusal can have
        a good reason, but if good draws keep being refused, copy the proofs and ask why.
      </Notice>
    );
  }
  return wasSaved ? (
    <Notice tone="success" title="Verified">
      Your browser repeated the draw from the commitment that it saved before you paid.
    </Notice>
  ) : (
    <Notice tone="warning" title="Partly verified">
      The draw adds up, but only the browser that paid saved the commitment beforehand. Verify there
      for the full proof.
    </Notice>
  );
}

function Checks(props: ChecksProps): ReactNode {
  const { data, error, refetch } = props.checks;
  if (!data) {
    if (!error) return <LoadingState>Reading the blocks from the chain…</LoadingState>;
    return (
      <ErrorState
        title="Not verified: the chain did not give the draw’s blocks"
        onRetry={() => void refetch()}
      >
        {error.message}
      </ErrorState>
    );
  }
  return (
    <>
      <Verdict {...props} />
      <ul className={styles.checks}>
        {data.map(({ claim, found, holds }) => (
          <li key={claim} data-holds={holds}>
            {holds ? <CircleCheck /> : <CircleX />}
            <strong>
              {!holds && 'Failed: '}
              {claim}
            </strong>
            <code>{found}</code>
          </li>
        ))}
      </ul>
    </>
  );
}

export function VerifyDialog({ checks, wasSaved, proof, onClose }: Props): ReactNode {
  return (
    <Dialog title="Verify this draw" onClose={onClose}>
      <Checks checks={checks} wasSaved={wasSaved} proof={proof} />
      <Row spread>
        <small>Anyone can repeat the draw from its proof.</small>
        <CopyButton label="Copy the proof" text={JSON.stringify(proof, null, 2)} />
      </Row>
    </Dialog>
  );
}
