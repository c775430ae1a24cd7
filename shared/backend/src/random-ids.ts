import { bytesToHex } from '@noble/hashes/utils.js';
import type { Deps } from './deps';

export function randomHex({ random }: Deps, bytes: number): string {
  return bytesToHex(random(bytes));
}

/** A version 4 UUID from the injected randomness, so that a seeded run repeats. */
export function randomUuid(deps: Deps): string {
  return randomHex(deps, 15).replace(/^(.{8})(.{4})(.{3})(.{3})(.{12})$/, '$1-$2-4$3-8$4-$5');
}
