import { Link, Slot } from '@bananas/host';
import { buttonClass } from '@bananas/ui/button';
import { ExternalLink } from '@bananas/ui/external-link';
import { Blocks, Coins, Store } from 'lucide-react';
import type { ReactNode } from 'react';
import art from './hero-art.svg';
import styles from './hero.module.css';

const FACTS = [
  { Icon: Store, title: 'Trade on the marketplace', text: 'Buy and sell parents and Land.' },
  { Icon: Coins, title: '10M max supply', text: 'Earned by staking, burned by breeding.' },
  { Icon: Blocks, title: 'WAX blockchain', text: 'Staked NFTs never leave your wallet.' },
];

export function Hero({ marketUrl }: { marketUrl: string | undefined }): ReactNode {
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
          <Link className={buttonClass({ variant: 'leaf' })} to="/#staking">
            Stake On-Site
          </Link>
          <div className={styles.slot}>
            <Slot name="hero.actions" />
          </div>
          <Link className={buttonClass({ variant: 'danger' })} to="/#breed">
            Breed Your Bananas
          </Link>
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
