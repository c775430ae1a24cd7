import { Card } from '@bananas/ui/layout/card';
import { BookOpen } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { SHOWN_STATUSES, type ShownStatus } from './shown-status';
import { StatusBadge } from './status-badge';
import styles from './status-guide.module.css';

const MEANINGS: Record<ShownStatus, string> = {
  OK: 'Staked and inside its 30-day lock.',
  Expired: 'The lock is over. It still earns, and may be unstaked.',
  Mismatch: 'Sold, sent or burned since it was staked, which ended the stake.',
  'Not Staked': 'Never staked, unstaked, or sent away and back.',
  'Not known': 'It was staked, but a recent transfer cannot be ruled out just now.',
};

export function StatusGuide(): ReactNode {
  return (
    <Card level={2} title="What it tells you" icon={<BookOpen />}>
      <dl className={styles.guide}>
        {SHOWN_STATUSES.map((status) => (
          <Fragment key={status}>
            <dt>
              <StatusBadge status={status} />
            </dt>
            <dd>{MEANINGS[status]}</dd>
          </Fragment>
        ))}
      </dl>
      <p>
        <strong>Buying?</strong> Check the halving period. Rewards halve for every 30 days that an
        NFT has been staked, and a new owner carries on from there.
      </p>
    </Card>
  );
}
