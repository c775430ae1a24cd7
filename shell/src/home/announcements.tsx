import { Link } from '@bananas/host';
import { buttonClass } from '@bananas/ui/button';
import { ExternalLink } from '@bananas/ui/external-link';
import type { ReactNode } from 'react';
import styles from './announcements.module.css';

const BUTTON = buttonClass({ variant: 'secondary', size: 'small' });

export function Announcements({ dropUrl }: { dropUrl: string | undefined }): ReactNode {
  return (
    <div className={styles.announcements}>
      <div className={styles.banner}>
        <p>Hi, this game is still going strong!</p>
        <ExternalLink className={BUTTON} href={dropUrl}>
          Check out our latest drop
        </ExternalLink>
      </div>
      <div className={styles.strip}>
        <p>New: Stake Banana Land and earn BANANAS!</p>
        <Link className={BUTTON} to="/stake-banana-land">
          Stake Land
        </Link>
      </div>
    </div>
  );
}
