import { announceHoldings, callFunction } from '@bananas/host';
import { LIST_CALL, SETTLE_CALL } from '@bananas/staking/contract/calls';
import { MAX_BATCH, MIN_CLAIM } from '@bananas/staking/contract/staking-rules';

/** Most wallets fit, and a large one whose balance is enough is not read for nothing. */
const FIRST_PAGE = 50;

/** Claims pending rewards, a batch at a time, until the balance covers `price` or none are left. */
export async function claimFor(owner: string, price: bigint): Promise<void> {
  let before: string | undefined;
  for (let limit = FIRST_PAGE; ; limit = MAX_BATCH) {
    const page = await callFunction(LIST_CALL, { action: 'list', owner, limit, before });
    let balance = page.pending_units;
    const stake_ids = page.stakes
      .filter(({ pending_tokens_units: pending }) => pending >= MIN_CLAIM)
      .map(({ id }) => id);
    if (balance < price && stake_ids.length > 0) {
      const claim = await callFunction(SETTLE_CALL, { action: 'claim', owner, stake_ids });
      balance += claim.credited_units;
      announceHoldings();
    }
    if (balance >= price || page.stakes.length < limit) return;
    before = page.stakes.at(-1)?.id;
  }
}
