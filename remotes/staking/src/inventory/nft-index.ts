import type { Connection } from '@bananas/clients/connection';
import { loggedConnection } from '@bananas/clients/logged-connection';
import { getConfig, performanceLog } from '@bananas/host';

export function nftIndex(): Connection {
  return loggedConnection('index', getConfig().indexHosts, performanceLog);
}
