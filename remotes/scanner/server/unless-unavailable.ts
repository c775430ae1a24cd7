import { Refusal } from '../http/refusal';
import { isUpstreamFault } from '../http/serve';

/** For a reading that a scan can do without: undefined when its service is down or rationed. */
export function orWithout<Reading>(reading: Promise<Reading>): Promise<Reading | undefined> {
  return reading.catch((error: unknown) => {
    if (error instanceof Refusal || isUpstreamFault(error)) return undefined;
    throw error;
  });
}
