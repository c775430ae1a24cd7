import { CodedError } from '@bananas/domain/errors';
import { withTimeout } from '../../browser/with-timeout';

const LOAD_TIMEOUT_MS = 6000;

export function loadWalletCode<Code>(importing: Promise<Code>): Promise<Code> {
  const loading = importing.catch((cause: unknown) => {
    const message = 'The wallet code failed to load. Check your connection and try again.';
    throw new CodedError('wallet_code_missing', message, { cause });
  });
  const late = new CodedError('connection_timeout', 'Connection timeout. Please try again.');
  return withTimeout(loading, late, LOAD_TIMEOUT_MS);
}
