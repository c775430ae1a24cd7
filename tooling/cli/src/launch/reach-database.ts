import { findAuthority, toOneLine } from '@bananas/backend/database/authority';
import type { Env } from '@bananas/backend/deps/settings';
import { findWorkingUrl } from '../connection-string';
import { type DatabaseAddress, readDatabaseAddress } from './database-address';

export interface ProjectDatabase extends DatabaseAddress {
  /** Who signs its certificate, as PEM. Undefined for a public authority, or where there is no TLS. */
  authority: string | undefined;
  /** The same, as a setting. */
  tlsSettings: { DATABASE_CA?: string };
}

/** Obtains the authority, and finds out how the password is meant. */
export async function reachDatabase(text: string, secrets: Env = {}): Promise<ProjectDatabase> {
  const env = { ...process.env, ...secrets };
  const authority = await findAuthority(readDatabaseAddress(text).url, env);
  const tlsSettings = authority ? { DATABASE_CA: toOneLine(authority) } : {};
  const url = await findWorkingUrl(text, { ...env, ...tlsSettings });
  return { ...readDatabaseAddress(url), authority, tlsSettings };
}
