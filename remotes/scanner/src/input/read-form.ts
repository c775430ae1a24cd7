import { formatCount } from '@bananas/domain/format-count';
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
  return `That is ${formatCount(pasted.ids.length)} ids. Scan at most ${formatCount(MAX_SCAN_IDS)} at a time.`;
}
