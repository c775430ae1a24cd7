import { service } from './installed-services';

/** A live remote, and how it has fared in this browser as far as the performance log goes back. */
export interface RemoteReport {
  name: string;
  version: string;
  /** How long its last successful load took. */
  loadMs: number | null;
  failures: { timestamp: number; message: string }[];
  /** The dev server that stands in for it in this browser. */
  override: string | null;
}

export function listRemotes(): RemoteReport[] {
  return service('remotes').list();
}

/**
 * Points a remote at a dev server such as `http://127.0.0.1:4010`, or back with null, and reloads
 * the page. Throws unless `config.json` allows overrides and the address is on loopback.
 */
export function overrideRemote(name: string, address: string | null): void {
  service('remotes').override(name, address);
}
