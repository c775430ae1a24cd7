import { type Deps, type Offer, Refusal } from '@bananas/backend';
import { formatAmount } from '@bananas/domain/money/amount';
import type { NumberedRules } from '@bananas/domain/rules/rules';
import type { OrderRules } from '@bananas/domain/wire/order';
import type * as v from 'valibot';
import { isSameOffer, offerOf, type Pair, PAYMENT_MEMOS } from '../contract/breeding-rules';
import { type OpenRequest, orderTitle } from '../contract/orders';
import { checkBreeder } from './check-breeder';
import { checkFirstPass, type PassData } from './pass-orders';
import { currentRules, findRules } from './rules/read-rules';

/** The price and odds in force, so long as the version that the collector saw had the same. */
async function agreedRules(
  deps: Deps,
  rules: NumberedRules,
  pair: Pair | null,
  seenVersion = 1,
): Promise<OrderRules> {
  const offer = offerOf(rules, pair);
  const seen = seenVersion === rules.version ? rules : await findRules(deps, seenVersion);
  if (seen && isSameOffer(offer, offerOf(seen, pair))) return offer;
  const price = `${formatAmount(BigInt(offer.price_units))} BANANAS`;
  const message = pair
    ? `The fee or the odds have changed since this page showed them. The fee is ${price}.`
    : `The price has changed since this page showed it. A Breed Pass costs ${price}.`;
  // 409 rules_changed: The price or odds are not `rules_version`'s, or `based_on` is not in force.
  throw new Refusal(409, 'rules_changed', `${message} Nothing was paid.`);
}

/** A pass is one sure prize, and a breed one draw. */
export async function makeOffer(
  deps: Deps,
  account: string,
  payload: v.InferOutput<typeof OpenRequest>,
): Promise<Offer> {
  const { kind } = payload;
  const rules = await currentRules(deps);
  const terms = kind === 'breed' ? await checkBreeder(deps, account, payload) : null;
  const firstPass =
    kind === 'pass' && !payload.another ? await checkFirstPass(deps, account) : undefined;
  const { price_units, chances } = await agreedRules(deps, rules, terms, payload.rules_version);
  const price = BigInt(price_units);
  const sale = {
    kind,
    title: orderTitle({ terms }),
    price,
    pay: payload.pay,
    memo: PAYMENT_MEMOS[kind],
    rulesVersion: rules.version,
  };
  if (terms) {
    const wording = {
      label: 'Breed',
      resting: 'Your bananas are resting. You can breed again in {time}.',
    };
    return { ...sale, prizes: [chances], terms, cooldownHours: rules.cooldown_hours, wording };
  }
  return {
    ...sale,
    prizes: [rules.templates.pass],
    data: { another: !firstPass, had_pass: firstPass?.hasPass ?? false } satisfies PassData,
    wording: {
      label: 'Breed Pass',
      done: 'Pass minted! tx: {tx}',
      description: `Burned ${formatAmount(price)} BANANAS`,
    },
    check: firstPass?.checkLast,
  };
}
