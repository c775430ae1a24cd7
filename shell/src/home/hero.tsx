import { Link, Slot } from '@bananas/host';
import { buttonClass } from '@bananas/ui/controls/button';
import { ExternalLink } from '@bananas/ui/controls/external-link';
import { Blocks, Coins, Store } from 'lucide-react';
import type { ReactNode } from 'react';
import art from './hero-art.svg';
import styles from './hero.module.css';

const FACTS = [
  { Icon: Store, title: 'Trade on the marketplace', text: 'Buy and sell parents and Land.' },
  { Icon: Coins, title: '10M max supply', text: 'Earned by staking, burned by breeding.' },
  { Icon: Blocks, title: 'WAX blockchain', text: 'Staked NFTs never leave your wallet.' },
];

interface HeroProps {
  marketUrl: string | undefined;
  hasSection: (to: string) => boolean;
}

/**
 * Its buttons are drawn before any remote is known, so they lead to anchors of this page, which any
 * remote may fill. One whose section no remote fills is left out.
 */
export function Hero({ marketUrl, hasSection }: HeroProps): ReactNode {
  const jump = (to: string, variant: 'leaf' | 'danger', label: string): ReactNode =>
    hasSection(to) && (
      <Link className={buttonClass({ variant })} to={to}>
        {label}
      </Link>
    );
  return (
    <section id="hero" className={styles.hero} aria-labelledby="hero-title" data-surface="dark">
      <img className={styles.art} src={art} width={640} height={560} alt="" />
      <div className={styles.pitch}>
        <h1 id="hero-title">
          <span>Go</span> Bananas!
        </h1>
        <p>Stake your bunch, breed rarer bananas and harvest BANANAS every day.</p>
        <div className={styles.actions}>
          <ExternalLink className={buttonClass({ variant: 'secondary' })} href={marketUrl}>
            View Collection
          </ExternalLink>
          {jump('/#staking', 'leaf', 'Stake On-Site')}
          <div className={styles.slot}>
            <Slot name="hero.actions" />
          </div>
          {jump('/#breed', 'danger', 'Breed Your Bananas')}
        </div>
      </div>
      <ul className={styles.facts}>
        {FACTS.map(({ Icon, title, text }) => (
          <li key={title} data-surface="light">
            <Icon />
            <strong>{title}</strong>
            <small>{text}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}
