import * as v from 'valibot';
import { toApproximate } from '../money/amount';
import { Units } from './values';

/* Each amount in an answer comes twice: `x` as a number to glance at, `x_units` as the truth. */

type Twins<Name extends string, Approximate, Exact> = Record<Name, Approximate> &
  Record<`${Name}_units`, Exact>;

export function amountEntries<Name extends string>(
  name: Name,
): Twins<Name, v.NumberSchema<undefined>, typeof Units>;
export function amountEntries(name: string): v.ObjectEntries {
  return { [name]: v.number(), [`${name}_units`]: Units };
}

export function amountFields<Name extends string>(
  name: Name,
  units: bigint,
): Twins<Name, number, string>;
export function amountFields(name: string, units: bigint): Record<string, number | string> {
  return { [name]: toApproximate(units), [`${name}_units`]: String(units) };
}
