import type { QueueAnswer, QueueItem } from '../../contract/admin';
import type { Outcome } from '../api/use-action';

type Item = Pick<QueueItem, 'id' | 'account'>;

function ofItemThatLeft({ id, account }: Item, { refunds }: QueueAnswer): Outcome {
  const outcome = refunds.find((refund) => refund.id === id)?.outcome;
  if (outcome === 'refunded') return { kind: 'success', message: `Refunded ${account}` };
  if (outcome === 'lapsed') {
    return { kind: 'error', message: `No refund for ${account}: it had already landed on chain` };
  }
  return { kind: 'info', message: `It has moved on. Look up ${account} to see how it stands.` };
}

/** The server answers 200 whether or not the try worked, so the queue must tell. */
export function retryOutcome(asked: Item, queue: QueueAnswer): Outcome {
  const item = queue.items.find(({ id }) => id === asked.id);
  if (!item) return ofItemThatLeft(asked, queue);
  const { account, notice, stuck, txid, refund } = item;
  if (notice) return { kind: 'error', message: `Still stuck for ${account}: ${notice}` };
  return txid && !stuck && refund === 'possible'
    ? { kind: 'success', message: `Sent for ${account}. It is not final yet.` }
    : { kind: 'info', message: `Tried again for ${account}. It is still waiting for the chain.` };
}

export function refundOutcome(asked: Item, queue: QueueAnswer): Outcome {
  if (!queue.items.some(({ id }) => id === asked.id)) return ofItemThatLeft(asked, queue);
  const message = `Refund asked for ${asked.account}. It lapses if what was signed still lands.`;
  return { kind: 'info', message };
}
