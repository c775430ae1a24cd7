import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { childChances, ROLLS } from './breeding';
import type { Rarity } from './rarity';
import type { BreedTerms } from './wire/orders';

export interface DrawInputs {
  /** 32 bytes in hex, secret until the draw. */
  seed: string;
  terms: BreedTerms;
  paymentTx: string;
  blockId: string;
}

export interface Draw {
  roll: number;
  /** Null when the roll mints nothing. */
  rarity: Rarity | null;
}

export function commitTo(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

/** An even pick below `bound` from a stream of 256-bit hex values, dropping those that would bias it. */
export function sampleBelow(bound: bigint, next: (attempt: number) => string): bigint {
  const limit = 2n ** 256n - (2n ** 256n % bound);
  for (let attempt = 0; ; attempt += 1) {
    const value = BigInt(`0x${next(attempt)}`);
    if (value < limit) return value % bound;
  }
}

export function drawMessage({ terms, paymentTx, blockId }: DrawInputs, attempt: number): string {
  return [
    'bananas-breed-v1',
    terms.order_id,
    terms.account,
    terms.parentA,
    terms.rarityA,
    terms.parentB,
    terms.rarityB,
    paymentTx,
    blockId,
    attempt,
  ].join('|');
}

export function drawChild(inputs: DrawInputs): Draw {
  const key = hexToBytes(inputs.seed);
  const roll = Number(
    sampleBelow(BigInt(ROLLS), (attempt) =>
      bytesToHex(hmac(sha256, key, utf8ToBytes(drawMessage(inputs, attempt)))),
    ),
  );
  let passed = 0;
  for (const { rarity, rolls } of childChances(inputs.terms.rarityA, inputs.terms.rarityB)) {
    passed += rolls;
    if (roll < passed) return { roll, rarity };
  }
  return { roll, rarity: null };
}
