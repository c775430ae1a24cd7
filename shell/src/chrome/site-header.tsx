import { Link } from '@bananas/host';
import type { ReactNode } from 'react';
import { Logo } from './logo';
import styles from './site-header.module.css';
import { WalletButton } from './wallet-button';

const PLACES = [
  { to: '/#gallery', label: 'Gallery', minor: true },
  { to: '/#tokenomics', label: 'Tokenomics', minor: true },
  { to: '/#breed', label: 'Breed' },
  { to: '/#staking', label: 'Staking' },
  { to: '/stake-banana-land', label: 'Land' },
  { to: '/#russian-roulette', label: 'Roulette' },
  { to: '/scanner', label: 'Scanner' },
];

export function SiteHeader(): ReactNode {
  return (
    <header className={styles.header}>
      <a className={styles.skip} href="#main">
        Skip to content
      </a>
      <Link className={styles.home} to="/">
        <Logo />
      </Link>
      <nav className={styles.places} aria-label="Main">
        {PLACES.map(({ to, label, minor }) => (
          <Link key={to} to={to} className={minor ? styles.minor : undefined}>
            {label}
          </Link>
        ))}
      </nav>
      <div className={styles.wallet}>
        <WalletButton />
      </div>
    </header>
  );
}
