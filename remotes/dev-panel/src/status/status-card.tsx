import { Link } from '@bananas/host';
import { buttonClass } from '@bananas/ui/controls/button';
import { Card } from '@bananas/ui/layout/card';
import { Row } from '@bananas/ui/layout/layout';
import { Mascot } from '@bananas/ui/theme/mascot';
import type { ReactNode } from 'react';
import { SignOutButton } from '../access/sign-out-button';
import { Age } from '../api/age';
import { useIsResting } from '../api/resting';
import { useNow } from '../api/use-now';
import { useChecks, useControls, useFunds, useHealth, useQueue, useReleases } from '../api/views';
import { CheckBadges } from './check-badges';
import styles from './status-card.module.css';
import { reachVerdict } from './verdict';

const SECTIONS = ['Game', 'People', 'Site'];

const LOOKS = {
  well: { heading: 'All is well', tone: 'leaf', mood: 'happy' },
  checking: { heading: 'Checking…', tone: 'paper', mood: 'happy' },
  unknown: { heading: 'Not known', tone: 'banana', mood: 'dizzy' },
  attention: { heading: 'Needs your attention', tone: 'berry', mood: 'dizzy' },
} as const;

export function StatusCard({ email }: { email: string }): ReactNode {
  const [checks, controls] = [useChecks(), useControls()];
  const others = [useFunds(), useHealth(), useQueue(), useReleases()];
  const isResting = useIsResting();
  const { state, lines } = reachVerdict({ checks, controls, others }, useNow(), isResting);
  const { heading, tone, mood } = LOOKS[state];
  const secondsAgo = checks.data?.seconds_ago;

  return (
    <Card tone={tone}>
      <div className={styles.verdict}>
        <Mascot size={72} mood={mood} />
        <div>
          <h2 aria-live="polite">{heading}</h2>
          <small>
            {typeof secondsAgo === 'number' ? (
              <>
                Checked <Age since={checks.dataUpdatedAt - secondsAgo * 1000} />
              </>
            ) : (
              'Not checked yet'
            )}
            {isResting &&
              '. The switches and figures below may be 20 minutes old until you touch the page.'}
          </small>
        </div>
      </div>
      {lines.length > 0 && (
        <ul className={styles.problems}>
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
      {checks.data && <CheckBadges checks={checks.data.checks} isCurrent={state !== 'unknown'} />}
      {checks.data?.webhook === null && (
        <small>No alert will reach you away from this page: ALERT_WEBHOOK_URL is not set.</small>
      )}
      <Row spread>
        <Row gap={2}>
          {SECTIONS.map((name) => (
            <Link
              key={name}
              to={`/dev#${name.toLowerCase()}`}
              className={buttonClass({ size: 'small' })}
            >
              {name}
            </Link>
          ))}
        </Row>
        <Row gap={2}>
          <small>{email}</small>
          <SignOutButton />
        </Row>
      </Row>
    </Card>
  );
}
