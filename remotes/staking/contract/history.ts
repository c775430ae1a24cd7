import * as v from 'valibot';
import { amountEntries } from '@bananas/domain/wire/amount-twins';
import { Time } from '@bananas/domain/wire/values';

export const HistoryEntry = v.object({
  id: v.string(),
  /**
   * `moved` is the last reward of a stake whose NFT was sold, sent or burned. A `correction` takes
   * back what was credited for time after that.
   */
  kind: v.picklist([
    'claim',
    'unstake',
    'moved',
    'correction',
    'withdrawal',
    'order_refund',
    'import',
  ]),
  /** Only a withdrawal is ever anything but `done`. `sent` is on chain but not yet final. */
  state: v.picklist(['pending', 'sent', 'done', 'refunded']),
  ...amountEntries('amount'),
  at: Time,
  txid: v.nullable(v.string()),
  /** Why a withdrawal is waiting or was refunded. */
  notice: v.nullable(v.string()),
});
export type HistoryEntry = v.InferOutput<typeof HistoryEntry>;

export const HistoryAnswer = v.object({
  entries: v.array(HistoryEntry),
  next: v.nullable(v.string()),
});

export const HISTORY_TITLES: Record<HistoryEntry['kind'], string> = {
  claim: 'Claim',
  unstake: 'Unstake',
  moved: 'NFT left the wallet',
  correction: 'Taken back: paid for time after the NFT left',
  withdrawal: 'Withdrawal',
  order_refund: 'Order refund',
  import: 'Opening balance',
};

export function isDebit({ kind }: Pick<HistoryEntry, 'kind'>): boolean {
  return kind === 'withdrawal' || kind === 'correction';
}
