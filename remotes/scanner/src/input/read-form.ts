import { formatCount } from '@bananas/domain/text/format-count';
import { readTypedAccount } from '@bananas/domain/text/typed-account';
import { MAX_SCAN_IDS, type Scan } from '../scan/run-scan';

export interface Form {
  mode: Scan['mode'];
  wallet: string;
  includeInactive: boolean;
  ids: string;
}

/** The scan that the form asks for, or a sentence that says why it cannot run. */
export async function readForm(form: Form): Promise<Scan | string> {
  const { mode, wallet, includeInactive, ids } = form;
  if (mode === 'wallet') {
    const { account, problem } = readTypedAccount(wallet);
    return problem ?? { mode, wallet: account, includeInactive };
  }
  if (!ids.trim()) return 'Enter at least one asset id.';
  const reader = await import(/* webpackChunkName: "tables" */ './read-asset-ids').catch(() => {});
  if (!reader)
    return 'The list could not be read just now. Check your connection and scan again, or reload the page: your ids are kept.';
  const pasted = reader.readAssetIds(ids);
  if (pasted.ids.length <= MAX_SCAN_IDS) return { mode, ...pasted };
  return `That is ${formatCount(pasted.ids.length)} ids. Scan at most ${formatCount(MAX_SCAN_IDS)} at a time.`;
}
