import { ExternalLink } from '@bananas/ui/controls/external-link';
import type { ReactNode } from 'react';
import styles from './sandbox-bar.module.css';

export function SandboxBar(): ReactNode {
  return (
    <aside className={styles.bar} aria-label="Sandbox" data-surface="dark">
      This is a sandbox. <ExternalLink href="/sandbox">Open its controls</ExternalLink>
    </aside>
  );
}
