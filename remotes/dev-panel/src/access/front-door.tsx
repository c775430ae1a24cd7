import { Card } from '@bananas/ui/layout/card';
import { Section } from '@bananas/ui/layout/section';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './front-door.module.css';

/** The page for anyone who is not signed in as the developer. */
export function FrontDoor({ children }: { children: ReactNode }): ReactNode {
  return (
    <Section level={1} tone="plum" sticker="Staff only" title="Dev Panel">
      <Card level={2} title="Developer access" icon={<KeyRound />} className={styles.door}>
        {children}
      </Card>
    </Section>
  );
}
