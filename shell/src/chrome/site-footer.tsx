import type { SiteConfig } from '@bananas/domain/site-config';
import { Link } from '@bananas/host';
import { ExternalLink } from '@bananas/ui/external-link';
import type { ReactNode } from 'react';
import { Logo } from './logo';
import styles from './site-footer.module.css';

export function SiteFooter({ links }: { links?: SiteConfig['links'] | undefined }): ReactNode {
  return (
    <footer className={styles.footer} data-surface="dark">
      <div className={styles.about}>
        <Logo />
        <p>
          A staking and breeding game on the WAX blockchain. Grown slowly, best enjoyed in bunches.
        </p>
      </div>
      <nav aria-labelledby="quick-links">
        <h2 id="quick-links">Quick Links</h2>
        <Link to="/#hero">Home</Link>
        <Link to="/#tokenomics">Tokenomics</Link>
        <Link to="/#roadmap">Roadmap</Link>
        <Link to="/#breed">Breed</Link>
        <Link to="/scanner">Stake Lock Scanner</Link>
      </nav>
      <nav aria-labelledby="collection-links">
        <h2 id="collection-links">Collection</h2>
        <ExternalLink href={links?.market}>Marketplace</ExternalLink>
        <ExternalLink href={links?.collection}>Explorer</ExternalLink>
        <ExternalLink href={links?.drop}>Latest drop</ExternalLink>
      </nav>
    </footer>
  );
}
