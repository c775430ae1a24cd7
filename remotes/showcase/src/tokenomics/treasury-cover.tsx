import { formatAmount } from '@bananas/domain/money/amount';
import type { TotalsAnswer } from '@bananas/staking/contract/totals';
import { Notice } from '@bananas/ui/feedback/notice';
import type { ReactNode } from 'react';

/** `treasury` is undefined while it loads, and null when the server does not know it. */
export function TreasuryCover({
  treasury,
}: {
  treasury: TotalsAnswer['treasury'] | undefined;
}): ReactNode {
  if (!treasury) {
    const title =
      treasury === null
        ? 'What the treasury holds is not known just now'
        : 'Checking what the treasury holds and what it owes…';
    return <Notice title={title}>It pays every withdrawal of BANANAS from the game.</Notice>;
  }
  const { covered, balance_units, owed_units } = treasury;
  return (
    <Notice
      tone={covered ? 'success' : 'warning'}
      title={`The treasury ${covered ? 'covers' : 'does not cover'} what players can withdraw`}
    >
      {`It holds ${formatAmount(balance_units, 2)} BANANAS, and owes ${formatAmount(owed_units, 2)}.`}
      {!covered && ' A withdrawal that it cannot pay goes back to your balance.'}
    </Notice>
  );
}
