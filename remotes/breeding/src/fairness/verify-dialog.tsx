import type { BreedProof, Order } from '../../contract/orders';
import { CopyButton } from '@bananas/ui/controls/copy-button';
import { Dialog } from '@bananas/ui/layout/dialog';
import { Row } from '@bananas/ui/layout/layout';
import { Notice } from '@bananas/ui/feedback/notice';
import { ErrorState, LoadingState } from '@bananas/ui/feedback/states';
import { useQuery } from '@tanstack/react-query';
import { CircleCheck, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import { chain } from '../chain/connections';
import { type Check, checkDraw } from './check-draw';
import { readPromise } from './saved-promise';
import styles from './verify-dialog.module.css';

function Verdict({ checks, wasSaved }: { checks: Check[]; wasSaved: boolean }): ReactNode {
  if (checks.some(({ holds }) => !holds)) {
    return (
      <Notice tone="danger" title="Verification failed">
        This result is not the one that was promised. Copy the proof and show it to the operator.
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

function Checks({ order, proof }: { order: Order; proof: BreedProof }): ReactNode {
  const saved = readPromise(order.order_id);
  const { data, error, refetch } = useQuery({
    queryKey: ['breeding', 'verify', proof, saved],
    queryFn: () => checkDraw(chain(), order, proof, saved),
    retry: false,
  });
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
      <Verdict checks={data} wasSaved={saved !== undefined} />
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

interface Props {
  order: Order;
  proof: BreedProof;
  onClose: () => void;
}

export function VerifyDialog({ order, proof, onClose }: Props): ReactNode {
  return (
    <Dialog title="Verify this draw" onClose={onClose}>
      <Checks order={order} proof={proof} />
      <Row spread>
        <small>Anyone can repeat the draw from its proof.</small>
        <CopyButton label="Copy the proof" text={JSON.stringify(proof, null, 2)} />
      </Row>
    </Dialog>
  );
}
