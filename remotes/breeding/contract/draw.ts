import { type Draw, drawPrize, type Unforeseen } from '@bananas/domain/orders/draw';
import type { Chance } from '@bananas/domain/wire/order';
import type { BreedTerms } from './orders';

export type BreedInputs = Unforeseen & { seed: string; terms: BreedTerms };

/** The terms in the order in which a breed's draw covers them. */
export function listTerms(terms: BreedTerms): string[] {
  return [
    terms.order_id,
    terms.account,
    terms.parentA,
    terms.rarityA,
    terms.parentB,
    terms.rarityB,
  ];
}

export function drawChild(inputs: BreedInputs, chances: readonly Chance[]): Draw {
  return drawPrize({ ...inputs, kind: 'breed', terms: listTerms(inputs.terms) }, chances);
}
