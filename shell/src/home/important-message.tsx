import { buttonClass } from '@bananas/ui/button';
import { Dialog } from '@bananas/ui/dialog';
import { ExternalLink } from '@bananas/ui/external-link';
import { Mascot } from '@bananas/ui/mascot';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import styles from './important-message.module.css';

// Outlives the page, so that coming back to it from another route does not ask again.
const useDismissed = create(() => false);

function dismiss(): void {
  useDismissed.setState(true);
}

export function ImportantMessage({ dropUrl }: { dropUrl: string }): ReactNode {
  if (useDismissed()) return null;
  return (
    <Dialog title="Important Message" onClose={dismiss}>
      <div className={styles.poster}>
        <Mascot size={120} />
        <p>Fresh off the tree!</p>
      </div>
      <p className={styles.text}>A new token drop has landed. Go and see it while it is ripe.</p>
      <ExternalLink className={buttonClass({ size: 'large' })} href={dropUrl} onClick={dismiss}>
        Visit
      </ExternalLink>
    </Dialog>
  );
}
