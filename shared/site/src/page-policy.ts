import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';

const TAG = /<meta http-equiv="Content-Security-Policy"[^>]*>/;

/**
 * Gives a shell's page the part of the policy that depends on it: no inline script runs but its own.
 * A browser applies both this and the host's header, which says where other scripts may come from.
 */
export function withPagePolicy(html: string): string {
  const hashes = Array.from(html.matchAll(/<script\b[^>]*>(.*?)<\/script>/gs), ([, code]) => code)
    .filter((code): code is string => Boolean(code))
    // A browser reads every line ending as a line feed.
    .map((code) => sha256(utf8ToBytes(code.replaceAll('\r\n', '\n'))))
    .map((hash) => `'sha256-${btoa(String.fromCharCode(...hash))}'`);
  const sources = ['*', 'blob:', "'wasm-unsafe-eval'", ...hashes].join(' ');
  const tag = `<meta http-equiv="Content-Security-Policy" content="script-src ${sources}">`;
  return html.replace(TAG, '').replace(/<script\b/, `${tag}$&`);
}
