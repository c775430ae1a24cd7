import type { Queryable } from '@bananas/backend/database/database';
import type { Deps } from '@bananas/backend/deps';
import { Refusal } from '@bananas/backend/http/refusal';
import type { ChainInfo } from '@bananas/clients/chain/get-info';
import type { Rules } from '@bananas/domain/rules/rules';
import { childChances } from '../contract/breeding-rules';
import { checkBreeder } from './check-breeder';
import { checkCooldown } from './check-cooldown';
import { readMintRoom, requireMintRoom } from './check-minting';
import type { Parents } from './order-row';
import { holdsPass, requireNoPassOnItsWay } from './pass-orders';

/** What is being ordered. An order that is open has fixed its `templates` and `had_pass`. */
interface Goods {
  account: string;
  parents: Pick<Parents, 'parentA' | 'parentB'> | null;
  another: boolean;
  templates?: number[];
  had_pass?: boolean;
}

export interface CheckedOrder {
  parents: Parents | null;
  templates: number[];
  /** Undefined when it does not matter. */
  hasPass: boolean | undefined;
  /** The chain's position, if the checks read it. */
  info: ChainInfo | undefined;
  /** The checks that other orders can change. `txid` is the payment being offered. */
  checkOtherOrders: (db: Queryable, txid?: string) => Promise<void>;
}

/**
 * Everything that could stop an order's mint or make it needless. Opening and paying both run this
 * one list, and then `checkOtherOrders` in the transaction that writes.
 */
export async function checkOrder(deps: Deps, goods: Goods, rules: Rules): Promise<CheckedOrder> {
  const { account } = goods;
  const startedAt = new Date(deps.clock.real());
  const isFirstPass = !goods.parents && !goods.another;
  if (isFirstPass) await requireNoPassOnItsWay(deps.db, account, startedAt);
  const hasPass = isFirstPass ? await holdsPass(deps, account) : undefined;
  if (hasPass && goods.had_pass === false) {
    const message = 'You have got a Breed Pass since this order opened, and one is all you need.';
    throw new Refusal(409, 'has_pass', message);
  }
  const breeder = goods.parents && (await checkBreeder(deps, account, goods.parents));
  const parents = breeder?.parents ?? null;
  const templates =
    goods.templates ??
    (parents
      ? childChances(rules, parents).map(({ template_id }) => template_id)
      : [rules.templates.pass]);
  const room = await readMintRoom(deps, templates);

  async function checkOtherOrders(db: Queryable, txid?: string): Promise<void> {
    if (isFirstPass) await requireNoPassOnItsWay(db, account, startedAt);
    if (parents) await checkCooldown(db, deps, account, rules.cooldown_hours, txid);
    await requireMintRoom(db, room);
  }
  return { parents, templates, hasPass, info: breeder?.info, checkOtherOrders };
}
