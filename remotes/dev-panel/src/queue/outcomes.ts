import type { QueueAnswer, QueueItem } from '@bananas/domain/wire/operator';
import type { Outcome } from '../api/use-action';
import { describeSigning } from './describe-item';

type Item = Pick<QueueItem, 'id' | 'account'>;

function ofItemThatLeft({ id, account }: Item, { refunds }: QueueAnswer): Outcome {
  const outcome = refunds.find((refund) => refund.id === id)?.outcome;
  if (outcome === 'refunded') return { kind: 'success', message: `Refunded ${account}` };
  if (outcome === 'lapsed') {
    return { kind: 'error', message: `No refund for ${account}: it had already landed on chain` };
  }
  return { kind: 'info', message: `It has moved on. Look up ${account} to see how it stands.` };
}

export function refundOutcome(asked: Item, queue: QueueAnswer): Outcome {
  const item = queue.items.find(({ id }) => id === asked.id);
  if (!item) return ofItemThatLeft(asked, queue);
  const why = item.signed
    ? `${describeSigning(item)} If it lands, there is no refund.`
    : (item.notice ?? 'The worker does it in its next round.');
  return { kind: 'info', message: `Not refunded yet for ${item.account}. ${why}` };
}

/** The server answers 200 whether or not the try worked, so the queue must tell. */
export function retryOutcome(asked: Item, queue: QueueAnswer): Outcome {
  const item = queue.items.find(({ id }) => id === asked.id);
  if (!item || item.refund === 'asked') return refundOutcome(asked, queue);
  const { account, notice, stuck, txid, refund, paused, signed } = item;
  if (paused || signed?.expires_in === 0) {
    const why = paused ? 'It is paused.' : describeSigning(item);
    return { kind: 'info', message: `Not sent for ${account}. ${why}` };
  }
  if (notice) return { kind: 'error', message: `Still stuck for ${account}: ${notice}` };
  return txid && !stuck && refund === 'possible'
    ? { kind: 'success', message: `Sent for ${account}. It is not final yet.` }
    : { kind: 'info', message: `Tried again for ${account}. It is still waiting for the chain.` };
}
