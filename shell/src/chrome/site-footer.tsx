import type { SiteConfig } from '@bananas/site/site-config';
import { Link } from '@bananas/host';
import { navLinks } from '@bananas/site/nav-links';
import type { Remote } from '@bananas/site/remote-list';
import { ExternalLink } from '@bananas/ui/controls/external-link';
import type { ReactNode } from 'react';
import { Logo } from './logo';
import styles from './site-footer.module.css';

interface FooterProps {
  brand: SiteConfig['brand'];
  links: SiteConfig['links'];
  remotes: readonly Remote[];
}

export function SiteFooter({ brand, links, remotes }: FooterProps): ReactNode {
  const social = brand?.social ?? [];
  return (
    <footer className={styles.footer} data-surface="dark">
      <div className={styles.about}>
        <Logo brand={brand} />
        <p>
          {brand?.description ??
            'A staking and breeding game on the WAX blockchain. Grown slowly, best enjoyed in bunches.'}
        </p>
      </div>
      <nav aria-labelledby="quick-links">
        <h2 id="quick-links">Quick Links</h2>
        <Link to="/#hero">Home</Link>
        {navLinks(remotes, 'footer').map(({ to, label }, at) => (
          <Link key={at} to={to}>
            {label}
          </Link>
        ))}
      </nav>
      <nav aria-labelledby="collection-links">
        <h2 id="collection-links">Collection</h2>
        <ExternalLink href={links.market}>Marketplace</ExternalLink>
        <ExternalLink href={links.collection}>Explorer</ExternalLink>
        <ExternalLink href={links.drop}>Latest drop</ExternalLink>
      </nav>
      {social.length > 0 && (
        <nav aria-labelledby="social-links">
          <h2 id="social-links">Community</h2>
          {social.map(({ label, url }, at) => (
            <ExternalLink key={at} href={url}>
              {label}
            </ExternalLink>
          ))}
        </nav>
      )}
    </footer>
  );
}
