import { getInfo } from '@bananas/clients/chain/get-info';
import { formatAmount } from '@bananas/domain/money/amount';
import type { NumberedRules } from '@bananas/domain/rules/rules';
import { isSameOffer, offerOf } from '../contract/breeding-rules';
import { seedFor } from '../contract/draw';
import type { OpenRequest, OrderRules } from '../contract/orders';
import type * as v from 'valibot';
import { savePosition } from '@bananas/backend/chain/chain-position';
import { toJson } from '@bananas/backend/database/database';
import type { Deps } from '@bananas/backend/deps';
import { Refusal } from '@bananas/backend/http/refusal';
import { randomHex, randomUuid } from '@bananas/backend/random-ids';
import { runOnce } from '@bananas/backend/requests/run-once';
import { currentRules, findRules } from '@bananas/backend/rules/read-rules';
import { checkOrder } from './check-order';
import type { Parents } from './order-row';
import breedingSettings from './settings/breeding';

const ORDER_LIFE_MS = 15 * 60_000;

/** The offer in force, so long as the version that the collector saw had the same price and odds. */
async function agreedOffer(
  deps: Deps,
  rules: NumberedRules,
  parents: Parents | null,
  seenVersion = 1,
): Promise<OrderRules> {
  const offer = offerOf(rules, parents);
  const seen = seenVersion === rules.version ? rules : await findRules(deps, seenVersion);
  if (seen && isSameOffer(offer, offerOf(seen, parents))) return offer;
  const price = `${formatAmount(BigInt(offer.price_units))} BANANAS`;
  const message = parents
    ? `The fee or the odds have changed since this page showed them. The fee is ${price}.`
    : `The price has changed since this page showed it. A Breed Pass costs ${price}.`;
  throw new Refusal(409, 'rules_changed', `${message} Nothing was paid.`);
}

/** Checks all that could stop the mint, then fixes the terms, the rules and the seed. */
export async function openOrder(
  deps: Deps,
  account: string,
  payload: v.InferOutput<typeof OpenRequest>,
): Promise<{ id: string; has_pass?: boolean }> {
  const { db, clock, settings } = deps;
  return runOnce(deps, { account, payload }, async () => {
    const readAt = clock.real();
    const another = payload.kind === 'breed' || payload.another === true;
    const rules = await currentRules(deps);
    const goods = { account, another, parents: payload.kind === 'breed' ? payload : null };
    const checked = await checkOrder(deps, goods, rules);
    const { parents, templates, hasPass: has_pass } = checked;
    const offer = await agreedOffer(deps, rules, parents, payload.rules_version);
    // Read for this order, because a payment from before this head must not count.
    const info = checked.info ?? (await getInfo(deps.chain));
    const { head, final } = info;
    await savePosition(db, { value: info, readAt });

    return async (tx) => {
      await checked.checkOtherOrders(tx);
      const id = randomUuid(deps);
      const salt = randomHex(deps, 32);
      await tx.query(
        `insert into game.orders (id, account, kind, price, parents, templates, seed, draw_distance,
           opened_block, opened_head_at, created_at, expires_at, another,
           rules_version, chances, salt, had_pass, cooldown_hours, is_watched)
         values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17,
           $18, true)`,
        [
          id,
          account,
          payload.kind,
          offer.price_units,
          parents && toJson(parents),
          templates,
          seedFor(salt, offer),
          parents ? breedingSettings(settings).DRAW_DISTANCE : 0,
          final.number,
          new Date(head.time),
          new Date(clock.real()),
          new Date(clock.real() + ORDER_LIFE_MS),
          another,
          offer.version,
          toJson(offer.chances),
          salt,
          has_pass ?? false,
          parents ? rules.cooldown_hours : 0,
        ],
      );
      return { id, has_pass };
    };
  });
}
