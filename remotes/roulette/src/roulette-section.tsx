import { getConfig, useWallet } from '@bananas/host';
import { buttonClass } from '@bananas/ui/button';
import { Card } from '@bananas/ui/card';
import { ExternalLink } from '@bananas/ui/external-link';
import { Columns, Row } from '@bananas/ui/layout';
import { Notice } from '@bananas/ui/notice';
import { Section } from '@bananas/ui/section';
import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { DrawDialog } from './draw/draw-dialog';
import { NftRoulette } from './play/nft-roulette';
import { TokenRoulette } from './play/token-roulette';
import { useRoulette } from './play/use-roulette';

export function RouletteSection(): ReactNode {
  const { account } = useWallet();
  const roulette = useRoulette();
  return (
    <Section
      tone="plum"
      sticker="Feeling lucky?"
      title="Russian Roulette"
      lead="The wheel picks from your own wallet. You see what it landed on, then burn it or walk away."
    >
      {!account && <Notice>Please connect your wallet first</Notice>}
      <Columns>
        <NftRoulette roulette={roulette} />
        <TokenRoulette roulette={roulette} />
      </Columns>
      <Card title="Free Drop" icon={<Gift />} tone="banana">
        <Row spread>
          <p>Nothing left to risk? Claim a free banana from the drop.</p>
          <ExternalLink
            className={buttonClass({ variant: 'secondary' })}
            href={getConfig().links.freeDrop}
          >
            Claim Free Drop
          </ExternalLink>
        </Row>
      </Card>
      <Notice title="Disclaimer">
        This feature may only work for administrators or authorised accounts. Any holder who plays
        can lose something, but only their own holdings, and only with their own signature.
      </Notice>
      {roulette.draw && (
        <DrawDialog key={roulette.draw.draw_id} drawn={roulette.draw.drawn} roulette={roulette} />
      )}
    </Section>
  );
}
