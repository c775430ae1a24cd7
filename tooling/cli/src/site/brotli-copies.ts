import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';

/*
 * Brotli at its best is too slow for a server to run on each request, so publishing puts a copy
 * beside each script. A copy is never part of a build: one that came with it could be out of date.
 */

const SUFFIX = '.br';
/** A smaller file fits in one packet as it is. */
const SMALLEST = 1400;

export function wantsCopy(path: string, bytes: Uint8Array): boolean {
  return path.endsWith('.js') && bytes.length >= SMALLEST;
}

export const copyPath = (path: string): string => path + SUFFIX;

export const isCopy = (path: string): boolean => path.endsWith(`.js${SUFFIX}`);

export const compress: (bytes: Uint8Array) => Promise<Uint8Array> = promisify(brotliCompress);
