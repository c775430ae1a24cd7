import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Rarity } from '../nfts/rarity';
import { type Chance, type OrderRules, ROLLS } from '../wire/order';

/** What the seed's holder could not know when it committed: the chain's part, or the player's. */
export type Unforeseen = { paymentTx: string; blockId: string } | { playerSeed: string };

export type DrawInputs = Unforeseen & {
  /** 32 bytes in hex, secret until the draw. */
  seed: string;
  kind: string;
  /** The order's id, its account, and the values of its other terms. */
  terms: readonly string[];
  /** Among the order's prizes. The first is 0. */
  place?: number;
};

export interface Draw {
  roll: number;
  /** Null when the roll mints nothing. */
  rarity: Rarity | null;
  templateId: number | null;
}

/** One thing that a browser looks at when it repeats an order's draws. */
export interface DrawCheck {
  claim: string;
  /** What this browser found, whether or not it fits the claim. */
  found: string;
  holds: boolean;
}

export function commitTo(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

/**
 * A seed is made from a secret and the order's rules, so that its hash commits to both: no other
 * price, odds or templates lead to the same commitment.
 */
export function seedFor(salt: string, rules: OrderRules): string {
  const { version, price_units, chances, later_chances = [] } = rules;
  const inWords = (table: readonly Chance[]): string[] =>
    table.map(({ rarity, rolls, template_id }) => [rarity, rolls, template_id].join(':'));
  const later = later_chances.flatMap((table) => ['+', ...inWords(table)]);
  const text = ['bananas-rules-v1', version, price_units, ...inWords(chances), ...later].join('|');
  return bytesToHex(hmac(sha256, hexToBytes(salt), utf8ToBytes(text)));
}

/** An even pick below `bound` from a stream of 256-bit hex values, dropping those that would bias it. */
export function sampleBelow(bound: bigint, next: (attempt: number) => string): bigint {
  const limit = 2n ** 256n - (2n ** 256n % bound);
  for (let attempt = 0; ; attempt += 1) {
    const value = BigInt(`0x${next(attempt)}`);
    if (value < limit) return value % bound;
  }
}

export function drawMessage(inputs: DrawInputs, attempt: number): string {
  const { kind, terms, place } = inputs;
  const unforeseen =
    'playerSeed' in inputs ? [inputs.playerSeed] : [inputs.paymentTx, inputs.blockId];
  const parts = [`bananas-${kind}-v1`, ...terms, ...unforeseen, attempt];
  return (place ? [...parts, place] : parts).join('|');
}

export function drawPrize(inputs: DrawInputs, chances: readonly Chance[]): Draw {
  const key = hexToBytes(inputs.seed);
  const roll = Number(
    sampleBelow(BigInt(ROLLS), (attempt) =>
      bytesToHex(hmac(sha256, key, utf8ToBytes(drawMessage(inputs, attempt)))),
    ),
  );
  let passed = 0;
  for (const { rarity, rolls, template_id } of chances) {
    passed += rolls;
    if (roll < passed) return { roll, rarity, templateId: template_id };
  }
  return { roll, rarity: null, templateId: null };
}
