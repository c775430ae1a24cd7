import { errorCode, errorMessage } from '@bananas/domain/errors';
import { ensureWalletToken, toast } from '@bananas/host';

/** Whether the wallet has proved its account. It says why not, unless the collector cancelled. */
export async function verifyWallet(): Promise<boolean> {
  try {
    await ensureWalletToken();
    return true;
  } catch (error) {
    if (errorCode(error) !== 'cancelled') toast.error(errorMessage(error));
    return false;
  }
}
