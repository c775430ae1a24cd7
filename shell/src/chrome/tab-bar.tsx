import { navLinks } from '@bananas/site/nav-links';
import type { NavLink, Remote } from '@bananas/site/remote-list';
import type { ReactNode } from 'react';
import { PageLink } from './page-link';
import styles from './tab-bar.module.css';

const HOME: NavLink = { label: 'Home', to: '/', order: 0, icon: 'M4 11l8-7 8 7v9h-5v-6H9v6H4z' };
const PLAIN_ICON = 'M5 5h14v14H5zM9 10h6M9 14h6';

/** A narrow screen's navigation, along its foot. */
export function TabBar({ remotes }: { remotes: readonly Remote[] }): ReactNode {
  return (
    <nav className={styles.bar} aria-label="Main">
      {[HOME, ...navLinks(remotes, 'phone')].map(({ to, label, icon = PLAIN_ICON }, at) => (
        <PageLink key={at} to={to}>
          <svg viewBox="0 0 24 24" aria-hidden>
            <path d={icon} />
          </svg>
          <span>{label}</span>
        </PageLink>
      ))}
    </nav>
  );
}
