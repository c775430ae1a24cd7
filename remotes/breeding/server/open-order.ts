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
import { checkBreeder } from './check-breeder';
import { checkCooldown } from './check-cooldown';
import { readMintRoom, requireMintRoom } from './check-minting';
import type { Parents } from './order-row';
import { holdsPass, requireNoPassOnItsWay } from './pass-orders';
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
    if (!another) await requireNoPassOnItsWay(db, account);
    const has_pass = another ? undefined : await holdsPass(deps, account);
    const breeder = payload.kind === 'breed' ? await checkBreeder(deps, account, payload) : null;
    const parents = breeder?.parents ?? null;
    const rules = await currentRules(deps);
    const offer = await agreedOffer(deps, rules, parents, payload.rules_version);
    if (parents) await checkCooldown(db, deps, account, rules.cooldown_hours);
    const templates = parents
      ? offer.chances.map(({ template_id }) => template_id)
      : [rules.templates.pass];
    await requireMintRoom(db, await readMintRoom(deps, templates));
    // Read for this order, because a payment from before this head must not count.
    const info = breeder?.info ?? (await getInfo(deps.chain));
    const { head, final } = info;
    await savePosition(db, { value: info, readAt });

    return async (tx) => {
      const id = randomUuid(deps);
      const salt = randomHex(deps, 32);
      await tx.query(
        `insert into game.orders (id, account, kind, price, parents, templates, seed, draw_distance,
           opened_block, opened_head_at, created_at, expires_at, another,
           rules_version, chances, salt)
         values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)`,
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
        ],
      );
      return { id, has_pass };
    };
  });
}
