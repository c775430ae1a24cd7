import { getConfig, useWallet } from '@bananas/host';
import { buttonClass } from '@bananas/ui/controls/button';
import { Card } from '@bananas/ui/layout/card';
import { ExternalLink } from '@bananas/ui/controls/external-link';
import { Columns, Row } from '@bananas/ui/layout/layout';
import { Notice } from '@bananas/ui/feedback/notice';
import { dialogOnDemand } from '@bananas/ui/layout/on-demand';
import { Section } from '@bananas/ui/layout/section';
import { Gift } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { ConnectFirst } from './play/connect-first';
import { NftRoulette } from './play/nft-roulette';
import { TokenRoulette } from './play/token-roulette';
import { useRoulette } from './draw/use-roulette';

const DrawDialog = dialogOnDemand(
  'Your draw',
  async () => (await import('./draw/draw-dialog')).DrawDialog,
);

export function RoulettePage(): ReactNode {
  return <RouletteSection isPage />;
}

export function RouletteSection({ isPage = false }: { isPage?: boolean }): ReactNode {
  const { account } = useWallet();
  const roulette = useRoulette();
  useEffect(() => {
    if (roulette.playing) DrawDialog.preload();
  }, [roulette.playing]);
  return (
    <Section
      tone="plum"
      {...(isPage ? { level: 1, compact: true } : { sticker: 'Feeling lucky?' })}
      title="Russian Roulette"
      lead="The wheel picks from your own wallet. You see what it landed on, then burn it or walk away."
    >
      {!account && <ConnectFirst />}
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
        <DrawDialog
          key={roulette.draw.draw_id}
          drawn={roulette.draw.drawn}
          roulette={roulette}
          onClose={roulette.leave}
        />
      )}
    </Section>
  );
}
