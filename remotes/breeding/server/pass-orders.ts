import { allOwned } from '@bananas/backend/chain/owned-assets';
import { withCurrentHost } from '@bananas/backend/chain/with-current-host';
import type { Queryable } from '@bananas/backend/database/database';
import type { Deps } from '@bananas/backend/deps';
import { Refusal } from '@bananas/backend/http/refusal';
import { knownTemplates } from '@bananas/backend/rules/read-rules';
import { passTemplates } from '@bananas/domain/nfts/templates';
import type * as v from 'valibot';
import type { PassAnswer } from '../contract/orders';

/** Past this the index knows better: the pass may have been sold since. */
const JUST_MINTED_MS = 10 * 60_000;

interface PassOrder {
  is_sent: boolean;
}

/** The account's paid pass orders that are unfinished, or were served after `since`. */
function paidPasses(db: Queryable, account: string, since: Date): Promise<PassOrder[]> {
  return db.query(
    `select exists (select from game.broadcasts where job_id = jobs.id and accepted) as is_sent
     from game.orders left join game.jobs on order_id = orders.id
     where orders.account = $1 and orders.kind = 'pass' and orders.state <> 'open'
       and (jobs.id is null or jobs.state = 'pending' or (jobs.state = 'done' and finished_at > $2))`,
    [account, since],
  );
}

export async function describePass(
  { db, clock }: Deps,
  account: string,
): Promise<v.InferInput<typeof PassAnswer>> {
  const orders = await paidPasses(db, account, new Date(clock.real() - JUST_MINTED_MS));
  if (orders.length === 0) return { pass: null };
  return { pass: orders.some(({ is_sent }) => is_sent) ? 'just_minted' : 'on_its_way' };
}

/** A pass that was served after `since` counts, as a reading of the wallet may have missed it. */
export async function requireNoPassOnItsWay(
  db: Queryable,
  account: string,
  since: Date,
): Promise<void> {
  if ((await paidPasses(db, account, since)).length === 0) return;
  const message = 'A Breed Pass is already on its way to you, and one is all that you need.';
  throw new Refusal(409, 'pass_on_its_way', message);
}

export async function holdsPass(deps: Deps, account: string): Promise<boolean> {
  const passes = passTemplates(await knownTemplates(deps));
  return withCurrentHost(deps.chain, async (host) => {
    for await (const { collection_name, template_id } of allOwned(host, account)) {
      if (collection_name === deps.settings.COLLECTION && passes.includes(template_id)) return true;
    }
    return false;
  });
}
