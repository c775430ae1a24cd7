import { overrideRemote } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { Notice } from '@bananas/ui/feedback/notice';
import type { ReactNode } from 'react';
import styles from './banner.module.css';
import { readOverrides } from './loading/overrides';

export function OverrideBanner(): ReactNode {
  return Object.entries(readOverrides()).map(([name, origin]) => (
    <aside key={name} className={styles.banner} aria-label={`Override of ${name}`}>
      <Notice
        tone="warning"
        action={
          <Button variant="secondary" size="small" onClick={() => overrideRemote(name, null)}>
            Stop override
          </Button>
        }
      >
        In this browser, <strong>{name}</strong> comes from <code>{origin}</code> and not from its
        release.
      </Notice>
    </aside>
  ));
}
