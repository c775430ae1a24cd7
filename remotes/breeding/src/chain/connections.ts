import type { Connection } from '@bananas/clients/connection';
import { loggedConnection } from '@bananas/clients/logged-connection';
import { getConfig, performanceLog } from '@bananas/host';

export function chain(): Connection {
  return loggedConnection('chain', getConfig().chainHosts, performanceLog);
}

export function index(): Connection {
  return loggedConnection('index', getConfig().indexHosts, performanceLog);
}
