import { type Deps, knownTemplates, type Queryable, Refusal } from '@bananas/backend';
import { allOwned } from '@bananas/clients/chain/owned-assets';
import { withCurrentHost } from '@bananas/clients/chain/with-current-host';
import { passTemplates } from '@bananas/domain/nfts/templates';
import type { PassAnswer } from '../contract/orders';
import * as v from 'valibot';

/** Past this the index knows better: the pass may have been sold since. */
const JUST_MINTED_MS = 10 * 60_000;

/** What a pass's order keeps. */
export const PassData = v.object({
  /** It may be paid while a pass is on its way. */
  another: v.boolean(),
  /** Its opening told the buyer of a pass that the wallet held. */
  had_pass: v.boolean(),
});
export type PassData = v.InferOutput<typeof PassData>;

interface PassOrder {
  is_sent: boolean;
}

/** The account's paid pass orders that are unfinished, or were served after `since`. */
function paidPasses(db: Queryable, account: string, since: Date): Promise<PassOrder[]> {
  return db.query(
    `select is_sent from game.paid_prizes
     where account = $1 and feature = 'breeding' and kind = 'pass'
       and (state = 'pending' or (state = 'done' and finished_at > $2))`,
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
async function requireNoPassOnItsWay(db: Queryable, account: string, since: Date): Promise<void> {
  if ((await paidPasses(db, account, since)).length === 0) return;
  const message = 'A Breed Pass is already on its way to you, and one is all that you need.';
  throw new Refusal(409, 'pass_on_its_way', message);
}

async function holdsPass(deps: Deps, account: string): Promise<boolean> {
  const passes = passTemplates(await knownTemplates(deps));
  return withCurrentHost(deps.chain, async (host) => {
    for await (const { collection_name, template_id } of allOwned(host, account)) {
      if (collection_name === deps.settings.COLLECTION && passes.includes(template_id)) return true;
    }
    return false;
  });
}

/** For a buyer who has not asked for a second pass. Opening and paying both run it. */
export async function checkFirstPass(
  deps: Deps,
  account: string,
): Promise<{ hasPass: boolean; checkLast: (tx: Queryable) => Promise<void> }> {
  const startedAt = new Date(deps.clock.real());
  const checkLast = (db: Queryable): Promise<void> => requireNoPassOnItsWay(db, account, startedAt);
  await checkLast(deps.db);
  return { hasPass: await holdsPass(deps, account), checkLast };
}
