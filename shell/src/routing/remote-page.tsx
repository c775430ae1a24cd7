import type { Remote, RemoteRoute } from '@bananas/site/remote-list';
import type { ReactNode } from 'react';
import { Mount } from '../remotes/mount';
import styles from '../remotes/mount-states.module.css';

export function RemotePage({ remote, route }: { remote: Remote; route: RemoteRoute }): ReactNode {
  return (
    <div className={styles.page} data-remote={remote.name}>
      <Mount remote={remote} component={route.component} title={route.title} />
    </div>
  );
}
