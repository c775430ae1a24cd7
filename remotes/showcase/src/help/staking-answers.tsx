import { formatAmount } from '@bananas/domain/money/amount';
import { formatCount } from '@bananas/domain/text/format-count';
import { DAY_SECONDS } from '@bananas/domain/time';
import { Link } from '@bananas/host';
import {
  LAND_DAILY_REWARDS,
  LOCK_SECONDS,
  PERIOD_EMISSION,
  PERIOD_SECONDS,
} from '@bananas/staking/contract/staking-rules';
import { Card } from '@bananas/ui/layout/card';
import type { ReactNode } from 'react';

const PERIOD_DAYS = PERIOD_SECONDS / DAY_SECONDS;
const LOCK_DAYS = LOCK_SECONDS / DAY_SECONDS;

export function Halving(): ReactNode {
  const [first, second, third] = [1, 2, 4].map((by) => formatCount(LAND_DAILY_REWARDS.common / by));
  return (
    <Card title="How do rewards halve?">
      <p>
        An NFT’s reward halves for every {PERIOD_DAYS} days that it has spent staked. A common Land
        earns {first} BANANAS a day at first, then {second}, then {third}.
      </p>
      <p>
        The count stays with the NFT. It pauses while the NFT is not staked, and neither staking
        again nor a new owner starts it over. A newly bred child starts at the full rate.
      </p>
      <p>
        Parents share at most {formatAmount(PERIOD_EMISSION)} BANANAS every {PERIOD_DAYS} days, so
        each earns less as more are staked. Land does not. Claiming often or seldom pays the same.
      </p>
    </Card>
  );
}

export function Selling(): ReactNode {
  return (
    <Card title="What does a sale, an auction or a listing do to a stake?">
      <p>
        A staked NFT stays in your wallet. You can unstake it after {LOCK_DAYS} days, and sell or
        send it at any time.
      </p>
      <ul>
        <li>
          <strong>A listing</strong> changes nothing. The NFT is still yours, and earns until it is
          bought.
        </li>
        <li>
          <strong>A sale</strong>, a gift or a burn ends the stake at that moment. What it earned
          until then goes to your off-chain balance a few minutes later.
        </li>
        <li>
          <strong>An auction</strong> ends the stake as soon as it starts, because the market takes
          the NFT. If the NFT comes back, stake it again: a new lock of {LOCK_DAYS} days begins.
        </li>
      </ul>
    </Card>
  );
}

export function Waiting(): ReactNode {
  return (
    <Card title="Why do some things take three minutes?">
      <p>
        WAX shows a transaction within a second, but can still undo it for about three minutes.
        After that it is final.
      </p>
      <p>
        So the game waits that long before it serves a payment from your wallet, or calls a
        withdrawal, a mint or a burn done. You can close the page: it finishes without you. Staking,
        claiming and paying from your off-chain balance need no wait.
      </p>
    </Card>
  );
}

export function Withdrawing(): ReactNode {
  return (
    <Card title="Where is my withdrawal?">
      <p>
        A claim moves rewards to your off-chain balance. A withdrawal sends that balance to your
        wallet, usually within seconds. The history on <Link to="/account">your account page</Link>{' '}
        lists each one, with its transaction.
      </p>
      <ul>
        <li>
          <strong>Not yet confirmed:</strong> it is sent and not final yet, or it is waiting, and
          the history says why. It cannot be paid twice.
        </li>
        <li>
          <strong>Done:</strong> it is in your wallet. Some wallets show a token only after you add
          it.
        </li>
        <li>
          <strong>Refunded:</strong> it could not be sent, and is back in your off-chain balance.
        </li>
      </ul>
    </Card>
  );
}
