import { readFileSync } from 'node:fs';
import type pg from 'pg';

const LOOPBACK = /^(?:localhost|127(?:\.\d{1,3}){3}|\[?::1\]?)$/i;
/** With any of these in a URL, the driver would set our own options aside. */
const TLS_PARAMETERS = ['ssl', 'sslmode', 'sslrootcert', 'sslcert', 'sslkey', 'uselibpqcompat'];

export function isLoopback(host: string): boolean {
  return LOOPBACK.test(host);
}

function splitUrl(url: string): [address: string, parameters: URLSearchParams] {
  const [address = '', ...query] = url.split('?');
  return [address, new URLSearchParams(query.join('?'))];
}

/** The host that the driver connects to: a name, an address or a socket's folder. */
export function databaseHost(url: string): string {
  if (url.startsWith('/')) return url;
  const [address, parameters] = splitUrl(url);
  const named = URL.canParse(address) && decodeURIComponent(new URL(address).hostname);
  // A URL that cannot be read has a host all the same, unless it leaves the host out.
  const written = named === false && !address.includes('@/') ? 'unknown' : named;
  return parameters.getAll('host').at(-1) || written || process.env.PGHOST || 'localhost';
}

/** Always beyond this machine, whatever the URL says. On loopback, when the URL demands it. */
export function needsTls(url: string): boolean {
  const host = databaseHost(url);
  if (host.startsWith('/')) return false;
  return !isLoopback(host) || /^(require|verify-)/.test(splitUrl(url)[1].get('sslmode') ?? '');
}

/** The authority that the URL itself names as a file. */
export function authorityInUrl(url: string): string | undefined {
  const file = splitUrl(url)[1].get('sslrootcert');
  return file && file !== 'system' ? readFileSync(file, 'utf8') : undefined;
}

/** Verifies the certificate and its name. With no `authority`, the public ones are trusted. */
export function connectionOptions(url: string, authority: string | undefined): pg.ClientConfig {
  if (!needsTls(url)) return { connectionString: url };
  const [address, parameters] = splitUrl(url);
  const [cert, key] = ['sslcert', 'sslkey'].map((name) => {
    const file = parameters.get(name);
    return file ? readFileSync(file, 'utf8') : undefined;
  });
  for (const name of TLS_PARAMETERS) parameters.delete(name);
  return {
    connectionString: `${address}?${parameters.toString()}`,
    ssl: { rejectUnauthorized: true, ca: authority, ...(cert && { cert, key }) },
  };
}
