import { withTimeout } from '../../browser/with-timeout';
import { walletError } from './wallet-errors';

const LOAD_TIMEOUT_MS = 6000;

export function loadWalletCode<Code>(importing: Promise<Code>): Promise<Code> {
  const loading = importing.catch((cause: unknown) => {
    throw walletError('wallet_code_missing', cause);
  });
  return withTimeout(loading, walletError('connection_timeout'), LOAD_TIMEOUT_MS);
}
