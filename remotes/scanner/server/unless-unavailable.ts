import { Refusal } from '@bananas/backend';
import { isUpstreamFault } from '@bananas/clients/upstream-fault';

/** For a reading that a scan can do without: undefined when its service is down or rationed. */
export function unlessUnavailable<Reading>(
  reading: Promise<Reading>,
): Promise<Reading | undefined> {
  return reading.catch((error: unknown) => {
    if (error instanceof Refusal || isUpstreamFault(error)) return undefined;
    throw error;
  });
}
