import { linkTo } from '@bananas/domain/text/link-to';
import type { Drawn } from '../../contract/roulette';
import { getConfig } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { Dialog } from '@bananas/ui/layout/dialog';
import { ExternalLink } from '@bananas/ui/controls/external-link';
import { Notice } from '@bananas/ui/feedback/notice';
import { Flame } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Roulette } from './use-roulette';
import { describeDrawn } from '../../contract/describe-drawn';
import styles from './draw-dialog.module.css';
import { DrawnPrize } from './drawn-prize';
import { NftTies } from './nft-ties';
import { Wheel } from './wheel';

interface Props {
  drawn: Drawn;
  roulette: Roulette;
}

function Outcome({ drawn, roulette: { stage, record } }: Props): ReactNode {
  if (stage === 'failed') {
    return (
      <Notice tone="danger" title="Transaction failed">
        {record?.description}
      </Notice>
    );
  }
  if (stage === 'confirming' && !record?.received) {
    return (
      <Notice title="Not yet confirmed">
        No answer came, so the burn may have gone through. We keep asking, and will tell you.
      </Notice>
    );
  }
  if (stage === 'confirming') {
    return (
      <Notice title="Waiting for the burn to be final">
        That takes about three minutes on WAX. You can close this, and we will tell you how it
        ended.
      </Notice>
    );
  }
  if (stage !== 'burned' || !record?.txid) {
    return (
      <Notice tone="warning" title={`The wheel landed on ${describeDrawn(drawn)}`}>
        Sign to burn it for good, or walk away and keep it.
      </Notice>
    );
  }
  return (
    <Notice tone="success" title={`${describeDrawn(drawn)} went up in smoke`}>
      <ExternalLink href={linkTo(getConfig().links.transaction, record.txid)}>
        See the transaction
      </ExternalLink>
    </Notice>
  );
}

function Actions({ stage, burn, leave }: Roulette): ReactNode {
  if (stage === 'confirming')
    return (
      <Button variant="secondary" onClick={leave}>
        Hide
      </Button>
    );
  if (stage === 'burned' || stage === 'failed') return <Button onClick={leave}>Done</Button>;
  return (
    <>
      <Button variant="secondary" disabled={stage === 'burning'} onClick={leave}>
        Walk away
      </Button>
      <Button variant="danger" disabled={stage === 'burning'} onClick={burn}>
        {stage === 'burning' ? '🔥 Burning...' : 'Burn it'}
      </Button>
    </>
  );
}

export function DrawDialog({
  drawn,
  roulette,
  onClose,
}: Props & { onClose: () => void }): ReactNode {
  const [spinning, setSpinning] = useState(
    () => !matchMedia('(prefers-reduced-motion: reduce)').matches,
  );
  return (
    <Dialog
      title={drawn.type === 'nft' ? 'NFT Roulette' : 'Token Roulette'}
      onClose={onClose}
      actions={!spinning && <Actions {...roulette} />}
    >
      {/* First, so that it is read before the button that burns. */}
      {!spinning && drawn.type === 'nft' && roulette.stage === 'drawn' && (
        <NftTies id={drawn.asset_id} />
      )}
      <div className={styles.stage} data-stage={roulette.stage}>
        {spinning && <Wheel type={drawn.type} onStop={() => setSpinning(false)} />}
        <div className={styles.prize} hidden={spinning}>
          <DrawnPrize drawn={drawn} />
        </div>
        <div className={styles.flames} aria-hidden>
          {[0, 1, 2, 3, 4].map((flame) => (
            <Flame key={flame} />
          ))}
        </div>
      </div>
      <div aria-live="polite">
        {spinning ? (
          <p className={styles.waiting}>Round and round it goes…</p>
        ) : (
          <Outcome drawn={drawn} roulette={roulette} />
        )}
      </div>
    </Dialog>
  );
}
