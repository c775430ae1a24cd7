import { buttonClass } from '@bananas/ui/button';
import { Dialog } from '@bananas/ui/dialog';
import { ExternalLink } from '@bananas/ui/external-link';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import poster from './drop-art.svg';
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
      <img className={styles.poster} src={poster} width={400} height={220} alt="" />
      <p className={styles.text}>
        <strong>A new token drop has landed!</strong> Go and see it while it is ripe.
      </p>
      <ExternalLink className={buttonClass({ size: 'large' })} href={dropUrl} onClick={dismiss}>
        Visit
      </ExternalLink>
    </Dialog>
  );
}
