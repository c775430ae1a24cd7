import { bytesToHex } from '@noble/hashes/utils.js';
import type { Deps } from './deps';

export function randomHex({ random }: Deps, bytes: number): string {
  return bytesToHex(random(bytes));
}
