import { Link, Slot } from '@bananas/host';
import type { Brand } from '@bananas/site/brand';
import { buttonClass } from '@bananas/ui/controls/button';
import { ExternalLink } from '@bananas/ui/controls/external-link';
import { Blocks, Coins, Store } from 'lucide-react';
import type { ReactNode } from 'react';
import art from './hero-art.svg';
import styles from './hero.module.css';

/** An owner's cards take these in turn. */
const ICONS = [Store, Coins, Blocks];

const USUAL_CARDS = [
  { title: 'Trade on the marketplace', text: 'Buy and sell parents and Land.' },
  { title: '10M max supply', text: 'Earned by staking, burned by breeding.' },
  { title: 'WAX blockchain', text: 'Staked NFTs never leave your wallet.' },
];

interface HeroProps {
  brand: Brand | undefined;
  marketUrl: string | undefined;
  hasSection: (to: string) => boolean;
}

/**
 * Its buttons are drawn before any remote is known, so they lead to anchors of this page, which any
 * remote may fill. One whose section no remote fills is left out. `configure` fills each
 * `data-brand` element of the pre-rendered page with the same markup.
 */
export function Hero({ brand, marketUrl, hasSection }: HeroProps): ReactNode {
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
        <h1 id="hero-title" data-brand="title">
          {brand?.title ? (
            <b>{brand.title}</b>
          ) : (
            <>
              <span>Go</span> Bananas!
            </>
          )}
        </h1>
        <p data-brand="tagline">
          {brand?.tagline ?? 'Stake your bunch, breed rarer bananas and harvest BANANAS every day.'}
        </p>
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
      <ul className={styles.facts} data-brand="heroCards">
        {(brand?.heroCards ?? USUAL_CARDS).map(({ title, text }, at) => {
          const Icon = ICONS[at % ICONS.length] ?? Store;
          return (
            <li key={at} data-surface="light">
              <Icon />
              <strong>{title}</strong>
              <small>{text}</small>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
