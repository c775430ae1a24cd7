import type { Connection } from '@bananas/clients/connection';
import { isUpstreamFault } from '@bananas/clients/upstream-fault';
import { errorMessage } from '@bananas/domain/errors';
import type { Unknown } from '../contract/admin';

const PATIENCE_MS = 3_000;

/** An outage is when the operator needs the panel most, so a view never waits long or fails for one. */
export function orUnknown<Part>(
  service: Connection,
  read: (service: Connection) => Promise<Part>,
): Promise<Part | Unknown> {
  return read({ ...service, timeoutMs: PATIENCE_MS }).catch((error: unknown) => {
    if (!isUpstreamFault(error)) throw error;
    return { unknown: `It could not be read (${errorMessage(error)}).` };
  });
}
