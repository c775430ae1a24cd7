import { Button } from '@bananas/ui/controls/button';
import { Notice } from '@bananas/ui/feedback/notice';
import type { ReactNode } from 'react';
import { useNow } from '../api/use-now';
import type { Control } from './use-control';

/** An ordinary answer comes sooner, and must not move the switches under the operator's hand. */
const PATIENCE_MS = 2000;

export function UnansweredPress({ press, takeBack }: Control): ReactNode {
  const now = useNow();
  if (!press || (press.state === 'waiting' && now - press.since < PATIENCE_MS)) return null;
  return (
    <output>
      <Notice
        tone="warning"
        title={press.state === 'waiting' ? 'No answer yet' : 'No answer came'}
        action={
          <Button variant="secondary" size="small" onClick={takeBack}>
            Take it back
          </Button>
        }
      >
        Your change may have arrived, or still may.
      </Notice>
    </output>
  );
}
