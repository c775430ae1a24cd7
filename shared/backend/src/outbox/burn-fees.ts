import { NULL_ACCOUNT } from '@bananas/domain/money/amount';
import type { Deps } from '../deps/deps';
import { FEES, lockBalance } from '../ledger/ledger';
import { addJob } from './jobs';

const UNBURNED = `select from game.balances where account = '${FEES}' and balance > 0
  and not exists (select from game.jobs where kind = 'burn' and state = 'pending')`;

/** Has the treasury burn all that orders took from balances. The next burn waits until this one is final. */
export async function burnFees(deps: Deps): Promise<void> {
  if ((await deps.db.query(UNBURNED)).length === 0) return;
  await deps.db.transaction(async (tx) => {
    // A burn that ends takes this lock too, so the amount never includes what that one burned.
    const amount = await lockBalance(tx, FEES);
    if ((await tx.query(UNBURNED)).length === 0) return;
    await addJob(tx, deps, { kind: 'burn', account: NULL_ACCOUNT, amount });
  });
}
