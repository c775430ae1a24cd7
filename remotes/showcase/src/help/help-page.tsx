import { Section } from '@bananas/ui/layout/section';
import type { ReactNode } from 'react';
import { Drawing, Paying } from './breeding-answers';
import styles from './help-page.module.css';
import { Halving, Selling, Waiting, Withdrawing } from './staking-answers';

export function HelpPage(): ReactNode {
  return (
    <Section level={1} compact title="Help" lead="How the game works, and where your BANANAS are.">
      <div className={styles.answers}>
        <Halving />
        <Selling />
        <Paying />
        <Waiting />
        <Withdrawing />
        <Drawing />
      </div>
    </Section>
  );
}
