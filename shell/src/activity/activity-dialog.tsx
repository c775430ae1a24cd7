import { formatDateTime } from '@bananas/domain/text/format-time';
import { linkTo } from '@bananas/domain/text/link-to';
import {
  type Activity,
  type ActivityState,
  ensureWalletToken,
  getConfig,
  useWallet,
} from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { ExternalLink } from '@bananas/ui/controls/external-link';
import { Badge, type BadgeTone } from '@bananas/ui/feedback/badge';
import { Notice } from '@bananas/ui/feedback/notice';
import { Dialog } from '@bananas/ui/layout/dialog';
import type { ReactNode } from 'react';
import styles from './activity-dialog.module.css';

const BADGES: Record<ActivityState, [BadgeTone, string]> = {
  not_sent: ['neutral', 'Not sent'],
  unconfirmed: ['warning', 'Not yet confirmed'],
  done: ['success', 'Done'],
  failed: ['danger', 'Failed'],
};

function summary({ state, received, message }: Activity, canAsk: boolean): string | undefined {
  if (state === 'not_sent') return 'It has not been signed, so nothing has moved.';
  if (state !== 'unconfirmed') return message;
  return received
    ? 'The server has it, and finishes it even if you close this page.'
    : `No answer yet, so it may have gone through.${canAsk ? ' We keep asking.' : ''}`;
}

function ActivityRow({ activity }: { activity: Activity }): ReactNode {
  const { title, state, description, txid, startedAt } = activity;
  const { hasToken } = useWallet();
  const [tone, label] = BADGES[state];
  return (
    <li>
      <div>
        <strong>{title}</strong>
        <Badge tone={tone}>{label}</Badge>
      </div>
      <p>{summary(activity, hasToken)}</p>
      {description && <p>{description}</p>}
      <div>
        <small>{formatDateTime(new Date(startedAt).toISOString())}</small>
        {txid && state !== 'failed' && (
          <ExternalLink href={linkTo(getConfig().links.transaction, txid)}>
            Transaction
          </ExternalLink>
        )}
      </div>
    </li>
  );
}

interface Props {
  activity: readonly Activity[];
  onClose: () => void;
}

export function ActivityDialog({ activity, onClose }: Props): ReactNode {
  const { hasToken } = useWallet();
  const pending = activity.filter(({ state }) => state === 'unconfirmed');
  const others = activity.filter(({ state }) => state !== 'unconfirmed');
  // The wallet's own dialog shows a failure.
  const verify = (): void => void ensureWalletToken().catch(() => {});
  return (
    <Dialog title="Your activity" onClose={onClose}>
      {pending.length > 0 && !hasToken && (
        <Notice
          action={
            <Button size="small" onClick={verify}>
              Verify wallet
            </Button>
          }
        >
          One free signature lets us ask what became of these.
        </Notice>
      )}
      <ul className={styles.list} aria-label="Your activity">
        {[...pending, ...others].map((each) => (
          <ActivityRow key={each.id} activity={each} />
        ))}
      </ul>
    </Dialog>
  );
}
