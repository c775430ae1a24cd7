export const TOKEN_SYMBOL = 'BANANAS';
export const TOKEN_PRECISION = 8;
/** Units in one BANANAS. Every amount is a `bigint` count of units. */
export const ONE_BANANA = 100_000_000n;
/** Nobody holds this account's keys, so sending tokens there burns them. */
export const NULL_ACCOUNT = 'eosio.null';

export function bananas(whole: number): bigint {
  return BigInt(whole) * ONE_BANANA;
}

export function sumUnits(amounts: Iterable<bigint>): bigint {
  let total = 0n;
  for (const amount of amounts) total += amount;
  return total;
}

/** Reads a plain decimal such as `12.5`. Anything else, or a ninth decimal, is undefined. */
export function parseDecimal(text: string): bigint | undefined {
  const match = /^(\d{1,20})(?:\.(\d{1,8})0*)?$/.exec(text);
  if (!match) return undefined;
  const [, whole = '', fraction = ''] = match;
  return BigInt(whole + fraction.padEnd(TOKEN_PRECISION, '0'));
}

/** `1234.50000000`, cut (never rounded up) to `decimals` places. */
export function toDecimal(units: bigint, decimals: number = TOKEN_PRECISION): string {
  const size = units < 0n ? -units : units;
  const fraction = String(size % ONE_BANANA).padStart(TOKEN_PRECISION, '0');
  const point = decimals > 0 ? `.${fraction.slice(0, decimals)}` : '';
  return `${units < 0n ? '-' : ''}${size / ONE_BANANA}${point}`;
}

/** `1,234.5` for people: grouped, cut to `most` decimals, zeros trimmed down to `least`. */
export function formatAmount(units: bigint, most: number = TOKEN_PRECISION, least = 0): string {
  const [whole = '', fraction = ''] = toDecimal(units, most).split('.');
  const kept = fraction.replace(/0+$/, '').padEnd(least, '0');
  return whole.replace(/\B(?=(\d{3})+$)/g, ',') + (kept ? `.${kept}` : '');
}

/** The chain's form: `1234.50000000 BANANAS`. */
export function toQuantity(units: bigint): string {
  return `${toDecimal(units)} ${TOKEN_SYMBOL}`;
}

/** Reads the chain's form. Another symbol or precision is undefined. */
export function parseQuantity(quantity: string): bigint | undefined {
  const decimal = /^(\d+\.\d{8}) BANANAS$/.exec(quantity)?.[1];
  return decimal === undefined ? undefined : parseDecimal(decimal);
}

/** The nearest float, for charts and for the inexact twin of a `_units` field. Never add these. */
export function toApproximate(units: bigint): number {
  return Number(toDecimal(units));
}
