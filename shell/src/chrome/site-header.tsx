import { Link } from '@bananas/host';
import type { Brand } from '@bananas/site/brand';
import { navLinks } from '@bananas/site/nav-links';
import type { Remote } from '@bananas/site/remote-list';
import type { ReactNode } from 'react';
import { ActivityButton } from '../activity/activity-button';
import { Logo } from './logo';
import { PageLink } from './page-link';
import styles from './site-header.module.css';
import { WalletButton } from './wallet-button';

interface HeaderProps {
  brand?: Brand | undefined;
  remotes: readonly Remote[];
}

/** Its size does not depend on its links while they fit in a row, so the pre-rendered page can go without them. */
export function SiteHeader({ brand, remotes }: HeaderProps): ReactNode {
  return (
    <header className={styles.header}>
      <a className={styles.skip} href="#main">
        Skip to content
      </a>
      <Link className={styles.home} to="/">
        <Logo brand={brand} />
      </Link>
      <nav className={styles.places} aria-label="Main">
        {navLinks(remotes, 'header').map(({ to, label }, at) => (
          <PageLink key={at} to={to}>
            {label}
          </PageLink>
        ))}
      </nav>
      <div className={styles.wallet}>
        <ActivityButton />
        <WalletButton />
      </div>
    </header>
  );
}
