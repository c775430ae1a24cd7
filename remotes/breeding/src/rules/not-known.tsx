import { Button } from '@bananas/ui/controls/button';
import { Notice } from '@bananas/ui/feedback/notice';
import type { ReactNode } from 'react';
import styles from './not-known.module.css';
import { useRules } from './use-rules';

/** Stands for a figure of the rules, and is as wide as a usual one, so that nothing moves. */
export function NotKnown(): ReactNode {
  return (
    <span className={styles.figure} title="Not known yet">
      …
    </span>
  );
}

/** Nothing while the rules are known, or still on their way. */
export function RulesFailure(): ReactNode {
  const { data, error, refetch } = useRules();
  if (data || !error) return null;
  const retry = (
    <Button variant="secondary" size="small" onClick={() => void refetch()}>
      Retry
    </Button>
  );
  return (
    <Notice tone="warning" title="Prices and odds could not be loaded" action={retry}>
      {error.message}
    </Notice>
  );
}
