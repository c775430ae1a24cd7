import { rulesQuery } from '@bananas/clients/rules-query';
import { RARITIES } from '@bananas/domain/nfts/rarity';
import type { Rules } from '@bananas/domain/rules/rules';
import { formatCount } from '@bananas/domain/text/format-count';
import { callFunction, Link } from '@bananas/host';
import { RarityBadge } from '@bananas/ui/feedback/badge';
import { ErrorState, LoadingState } from '@bananas/ui/feedback/states';
import { Card } from '@bananas/ui/layout/card';
import { Table } from '@bananas/ui/lists/table';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';

function Prices({ pass_price, breed_fees, odds, cooldown_hours: hours }: Rules): ReactNode {
  return (
    <>
      <p>
        A Breed Pass costs {formatCount(pass_price)} BANANAS, once. Each breed then costs a fee, by
        the rarer parent.{' '}
        {hours > 0 ? `You can breed once every ${hours} h.` : 'You can breed as often as you like.'}
      </p>
      <Table label="Fees and chances by rarity">
        <thead>
          <tr>
            <th>Rarer parent</th>
            <th data-numeric>Fee</th>
            <th data-numeric>A child</th>
          </tr>
        </thead>
        <tbody>
          {RARITIES.map((rarity) => (
            <tr key={rarity}>
              <td>
                <RarityBadge rarity={rarity} />
              </td>
              <td data-numeric>{formatCount(breed_fees[rarity])}</td>
              <td data-numeric>{`${odds[rarity].mint_chance}%`}</td>
            </tr>
          ))}
        </tbody>
      </Table>
      <small>{`Two mythics give a child ${odds.two_mythics.mint_chance}% of the time.`}</small>
    </>
  );
}

export function Paying(): ReactNode {
  const { data, error, refetch } = useQuery(rulesQuery(callFunction));
  const missing = error ? (
    <ErrorState title="Prices and odds could not be loaded" onRetry={() => void refetch()} />
  ) : (
    <LoadingState>Loading the prices…</LoadingState>
  );
  return (
    <Card title="What does breeding cost?">
      {data ? <Prices {...data} /> : missing}
      <p>
        Pay from your off-chain balance and pending rewards, and the result comes in seconds with
        nothing to sign. Or pay from your wallet. Either way the fee is burned, also when nothing is
        minted. Your parents and your pass stay yours.
      </p>
    </Card>
  );
}

export function Drawing(): ReactNode {
  return (
    <Card title="How do I check a draw?">
      <p>
        Before you pay, the game picks a secret and gives your browser its fingerprint. The draw
        mixes that secret with something that the game could not know: a random number from your
        browser, or a later block of WAX if you paid from your wallet. Afterwards the secret is
        shown.
      </p>
      <p>
        Open Your orders on <Link to="/breed">the breeding page</Link> and press{' '}
        <strong>Verify</strong>. Your browser checks the fingerprint and repeats the draw. Use the
        browser that paid, as only that one kept the fingerprint.
      </p>
      <p>
        If a payment from your balance was refused, the order stays in that list. Once it has
        expired, Verify shows what you would have drawn.
      </p>
    </Card>
  );
}
