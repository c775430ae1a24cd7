import { errorCode } from '@bananas/domain/errors';

const UPSTREAM_FAULTS: readonly unknown[] = [
  'network_error',
  'timeout',
  'http_error',
  'bad_reply',
  'history_behind',
  'history_partial',
];

/** Whether a host failed or gave no usable answer, which is no fault of the caller or of this code. */
export function isUpstreamFault(error: unknown): boolean {
  return UPSTREAM_FAULTS.includes(errorCode(error));
}
