import { navLinks } from '@bananas/site/nav-links';
import type { NavLink, Remote } from '@bananas/site/remote-list';
import { buttonClass } from '@bananas/ui/controls/button';
import { Dialog } from '@bananas/ui/layout/dialog';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'react-router';
import { isOpenAt, PageLink } from './page-link';
import styles from './tab-bar.module.css';

const HOME: NavLink = { label: 'Home', to: '/', order: 0, icon: 'M4 11l8-7 8 7v9h-5v-6H9v6H4z' };
const PLAIN_ICON = 'M5 5h14v14H5zM9 10h6M9 14h6';
const MORE_ICON = 'M4 6h16M4 12h16M4 18h16';
const MOST_TABS = 5;
const MORE_LINK = buttonClass({ variant: 'secondary' });

function Face({ label, icon = PLAIN_ICON }: Pick<NavLink, 'label' | 'icon'>): ReactNode {
  return (
    <>
      <svg className={styles.icon} viewBox="0 0 24 24" aria-hidden>
        <path d={icon} />
      </svg>
      <span>{label}</span>
    </>
  );
}

/** A narrow screen's navigation, along its foot. */
export function TabBar({ remotes }: { remotes: readonly Remote[] }): ReactNode {
  const [showsMore, setShowsMore] = useState(false);
  const { pathname } = useLocation();
  const links = [HOME, ...navLinks(remotes, 'phone')];
  const tabs = links.length > MOST_TABS ? links.slice(0, MOST_TABS - 1) : links;
  const more = links.slice(tabs.length);
  const close = (): void => setShowsMore(false);
  return (
    <>
      <nav className={styles.bar} aria-label="Main">
        {tabs.map((link, at) => (
          <PageLink key={at} to={link.to}>
            <Face {...link} />
          </PageLink>
        ))}
        {more.length > 0 && (
          <button
            type="button"
            aria-haspopup="dialog"
            aria-current={more.some(({ to }) => isOpenAt(to, pathname)) || undefined}
            onClick={() => setShowsMore(true)}
          >
            <Face label="More" icon={MORE_ICON} />
          </button>
        )}
      </nav>
      {showsMore && (
        <Dialog title="More" onClose={close}>
          {more.map((link, at) => (
            <PageLink key={at} to={link.to} className={MORE_LINK} onClick={close}>
              <Face {...link} />
            </PageLink>
          ))}
        </Dialog>
      )}
    </>
  );
}
