import type { RemoteReport } from './api-types';
import { service } from './installed-services';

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
