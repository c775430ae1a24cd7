import { errorCode } from '@bananas/domain/errors';
import { linkTo } from '@bananas/domain/site-config';
import type { Drawn } from '@bananas/domain/wire/roulette';
import { getConfig } from '@bananas/host';
import { Button } from '@bananas/ui/button';
import { Dialog } from '@bananas/ui/dialog';
import { ExternalLink } from '@bananas/ui/external-link';
import { Notice } from '@bananas/ui/notice';
import { Flame } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Roulette } from '../play/use-roulette';
import { describeDrawn } from './describe-drawn';
import styles from './draw-dialog.module.css';
import { DrawnPrize } from './drawn-prize';
import { Wheel } from './wheel';

interface Props {
  drawn: Drawn;
  roulette: Roulette;
}

function Outcome({ drawn, roulette: { problem, txid } }: Props): ReactNode {
  if (problem) {
    const title =
      errorCode(problem) === 'burn_unconfirmed' ? 'No answer yet' : 'Transaction failed';
    return (
      <Notice tone="danger" title={title}>
        {problem.message}
      </Notice>
    );
  }
  if (!txid) {
    return (
      <Notice tone="warning" title={`The wheel landed on ${describeDrawn(drawn)}`}>
        Sign to burn it for good, or walk away and keep it.
      </Notice>
    );
  }
  return (
    <Notice tone="success" title={`${describeDrawn(drawn)} went up in smoke`}>
      <ExternalLink href={linkTo(getConfig().links.transaction, txid)}>
        See the transaction
      </ExternalLink>
    </Notice>
  );
}

function Actions({ stage, burn, leave }: Roulette): ReactNode {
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

export function DrawDialog({ drawn, roulette }: Props): ReactNode {
  const [spinning, setSpinning] = useState(
    () => !matchMedia('(prefers-reduced-motion: reduce)').matches,
  );
  return (
    <Dialog
      title={drawn.type === 'nft' ? 'NFT Roulette' : 'Token Roulette'}
      onClose={roulette.leave}
      actions={!spinning && <Actions {...roulette} />}
    >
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
