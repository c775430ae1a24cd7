import { Link } from '@bananas/host';
import { buttonClass } from '@bananas/ui/button';
import { Card } from '@bananas/ui/card';
import { Row } from '@bananas/ui/layout';
import { Mascot } from '@bananas/ui/mascot';
import type { ReactNode } from 'react';
import { SignOutButton } from '../access/sign-out-button';
import { REFRESH_SECONDS, useControls, useFunds, useHealth, useQueue } from '../api/views';
import { findProblems } from './find-problems';
import styles from './status-card.module.css';

const SECTIONS = ['Game', 'People', 'Site'];

export function StatusCard({ email }: { email: string }): ReactNode {
  const views = [useControls(), useFunds(), useHealth(), useQueue()] as const;
  const [controls, funds, health, queue] = views;
  const problems = [
    ...(views.some((view) => view.isError) ? ['Some figures below could not be read.'] : []),
    ...findProblems({
      controls: controls.data,
      funds: funds.data,
      health: health.data,
      queue: queue.data,
    }),
  ];
  const calm = views.some((view) => view.isPending) ? 'Checking…' : 'All is well';

  return (
    <Card tone={problems.length > 0 ? 'berry' : 'leaf'}>
      <div className={styles.verdict}>
        <Mascot size={72} mood={problems.length > 0 ? 'dizzy' : 'happy'} />
        <div aria-live="polite">
          <h2>{problems.length > 0 ? 'Needs your attention' : calm}</h2>
          <small>Checked every {REFRESH_SECONDS} seconds</small>
        </div>
      </div>
      {problems.length > 0 && (
        <ul>
          {problems.map((problem) => (
            <li key={problem}>{problem}</li>
          ))}
        </ul>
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
