import { getConfig } from '@bananas/host';
import { buttonClass } from '@bananas/ui/controls/button';
import { ExternalLink } from '@bananas/ui/controls/external-link';
import { Section } from '@bananas/ui/layout/section';
import type { ReactNode } from 'react';
import styles from './gallery.module.css';
import { RecentMints } from './recent-mints';

export function Gallery(): ReactNode {
  return (
    <Section
      title="Bananas NFT Gallery"
      sticker="Freshly picked"
      lead="The most recent mints, straight off the chain."
      tone="banana"
    >
      <RecentMints />
      <p className={styles.more}>
        <ExternalLink
          className={buttonClass({ variant: 'secondary', size: 'large' })}
          href={getConfig().links.collection}
        >
          See the full collection
        </ExternalLink>
      </p>
    </Section>
  );
}
