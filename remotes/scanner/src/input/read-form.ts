import { readTypedAccount } from '@bananas/domain/typed-account';
import { MAX_SCAN_IDS, type Scan } from '../scan/run-scan';
import { readAssetIds } from './read-asset-ids';

export interface Form {
  mode: Scan['mode'];
  wallet: string;
  includeInactive: boolean;
  ids: string;
}

/** The scan that the form asks for, or a sentence that says why it cannot run. */
export function readForm({ mode, wallet, includeInactive, ids }: Form): Scan | string {
  if (mode === 'wallet') {
    const { account, problem } = readTypedAccount(wallet);
    return problem ?? { mode, wallet: account, includeInactive };
  }
  if (!ids.trim()) return 'Enter at least one asset id.';
  const pasted = readAssetIds(ids);
  if (pasted.ids.length <= MAX_SCAN_IDS) return { mode, ...pasted };
  const [given, most] = [pasted.ids.length, MAX_SCAN_IDS].map((n) => n.toLocaleString('en-US'));
  return `That is ${given} ids. Scan at most ${most} at a time.`;
}
