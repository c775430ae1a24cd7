import { formatCount } from '@bananas/domain/text/format-count';
import { Button } from '@bananas/ui/controls/button';
import { Dock } from '@bananas/ui/layout/dock';
import { Row } from '@bananas/ui/layout/layout';
import type { ReactNode } from 'react';
import { type Ages, toNewStakes, type UnstakedNft } from '../inventory/unstaked-nfts';
import type { Selection } from '../lists/use-selection';
import type { ActiveStake } from '../stakes/active-stake';
import { type ClockOffset, serverNow } from '../stakes/server-clock';
import type { StartAction } from '../stakes/stake-action';
import { among, type Totals } from '../stakes/totals';

interface SelectionDockProps {
  nfts: Selection<UnstakedNft>;
  stakes: Selection<ActiveStake>;
  ages: Ages;
  totals: Totals;
  clock: ClockOffset;
  batching: boolean;
  onAction: StartAction;
}

export function SelectionDock(props: SelectionDockProps): ReactNode {
  const { nfts, stakes, ages, totals, clock, batching, onAction } = props;
  const count = nfts.chosen.length + stakes.chosen.length;
  if (count === 0) return null;
  const { claimable, unlocked } = among(totals, stakes.chosen);

  function clear(): void {
    nfts.clear();
    stakes.clear();
  }

  return (
    <Dock label="Selection">
      <Row spread gap={2}>
        <Row gap={2}>
          <strong aria-live="polite">{`${formatCount(count)} selected`}</strong>
          <Button variant="ghost" size="small" onClick={clear}>
            Clear
          </Button>
        </Row>
        <Row gap={2}>
          {nfts.chosen.length > 0 && (
            <Button
              size="small"
              disabled={batching}
              onClick={() => onAction('stake', toNewStakes(nfts.chosen, ages, serverNow(clock)))}
            >
              {`Stake selected (${formatCount(nfts.chosen.length)})`}
            </Button>
          )}
          {stakes.chosen.length > 0 && (
            <>
              <Button
                variant="leaf"
                size="small"
                disabled={batching || claimable.length === 0}
                onClick={() => onAction('claim', claimable)}
              >
                {`Claim selected (${formatCount(claimable.length)})`}
              </Button>
              <Button
                variant="secondary"
                size="small"
                disabled={batching || unlocked.length === 0}
                onClick={() => onAction('unstake', unlocked)}
              >
                {`Unstake selected (${formatCount(unlocked.length)})`}
              </Button>
            </>
          )}
        </Row>
      </Row>
    </Dock>
  );
}
