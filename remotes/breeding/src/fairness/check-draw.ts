import type { Connection } from '@bananas/clients/connection';
import { checkDraws } from '@bananas/clients/draws/check-draws';
import type { SavedPromise } from '@bananas/clients/draws/saved-promise';
import { formatAmount } from '@bananas/domain/money/amount';
import { type DrawCheck, seedFor } from '@bananas/domain/orders/draw';
import { FIRST_RULES } from '@bananas/domain/rules/first-rules';
import { ROLLS } from '@bananas/domain/wire/order';
import * as v from 'valibot';
import { isSameOffer, offerOf } from '../../contract/breeding-rules';
import { listTerms } from '../../contract/draw';
import { type AnyBreedProof, BreedTerms, type Order } from '../../contract/orders';

/** An order of format 1 has no salt, and so is held to the only rules that there were. */
function checkRules(
  proof: AnyBreedProof,
  terms: BreedTerms,
  saved: SavedPromise | undefined,
): DrawCheck {
  const { seed, salt, rules } = proof;
  const first = offerOf({ ...FIRST_RULES, version: 1 }, terms);
  const shown = saved?.rules ?? (saved || !salt ? first : rules);
  const isCommitted = salt
    ? seedFor(salt, saved?.rules ?? rules) === seed
    : isSameOffer(rules, first);
  const odds = rules.chances.map(({ rarity, rolls }) => `${rarity} ${(100 * rolls) / ROLLS}%`);
  const fee = `${formatAmount(BigInt(rules.price_units))} BANANAS`;
  return {
    claim: `The fee and odds are those of the order’s rules, version ${rules.version}`,
    found: `${fee}; ${odds.join(', ')}`,
    holds: isCommitted && isSameOffer(rules, shown),
  };
}

/** The platform's checks, with a breed's own of its parents, fee and odds. */
export function checkDraw(
  chain: Connection,
  order: Order,
  proof: AnyBreedProof,
  saved: SavedPromise | undefined,
): Promise<DrawCheck[]> {
  // Parsing puts them in the order in which a draw covers them.
  const terms = v.parse(BreedTerms, saved?.terms ?? proof.terms);
  const parents = {
    claim: 'The parents are the ones ordered',
    found: `#${terms.parentA} (${terms.rarityA}) and #${terms.parentB} (${terms.rarityB})`,
    holds: listTerms(proof.terms).join() === listTerms(terms).join(),
  };
  const drawn = { ...order, prizes: order.outcome ? [{ ...order, roll: proof.roll }] : [] };
  const offer = [parents, checkRules(proof, terms, saved)];
  return checkDraws(chain, drawn, proof, saved && { ...saved, terms }, offer);
}
