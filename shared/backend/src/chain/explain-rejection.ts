import type { RejectionKind } from '@bananas/clients/chain/send-transaction';
import { Refusal } from '../errors/refusal';

const ADVICE: Partial<Record<RejectionKind, { code: string; message: string }>> = {
  cpu: {
    code: 'out_of_cpu',
    message: 'Your account is out of CPU. Stake or power up WAX for CPU, then try again.',
  },
  ram: {
    code: 'out_of_ram',
    message: 'Your account is out of RAM. Buy a little RAM in your wallet, then try again.',
  },
  expired: {
    code: 'transaction_expired',
    message: 'The transaction expired before it was sent. Sign it again.',
  },
  node: {
    code: 'nodes_busy',
    message: 'WAX’s nodes are too busy to take the transaction. Try again in a minute.',
  },
  auth: {
    code: 'bad_signature',
    message: 'The chain did not accept the signature. Reconnect your wallet and try again.',
  },
};

interface Rejection {
  kind: RejectionKind;
  message: string;
}

const OVERDRAWN = /overdrawn|no balance/i;

/** A node's refusal of a collector's own transaction, as a sentence that they can act on. */
export function explainRejection(rejection: Rejection): Refusal {
  if (rejection.message.includes('irrelevant authority')) {
    const message =
      'Your wallet signs with a permission that may not do this. Connect it with your active permission, then try again.';
    return new Refusal(400, 'wrong_permission', message);
  }
  const advice = ADVICE[rejection.kind];
  if (advice) return new Refusal(400, advice.code, advice.message);
  return OVERDRAWN.test(rejection.message)
    ? new Refusal(
        400,
        'too_few_tokens',
        'Your wallet has too few tokens. Top it up, then try again.',
      )
    : new Refusal(400, 'chain_refused', `The chain refused the transaction: ${rejection.message}`);
}

/** A node's refusal of the game's own payout, worded so that no collector takes it for their fault. */
export function explainPayoutRejection({ kind, message }: Rejection): string {
  if (kind === 'cpu' || kind === 'ram')
    return `The game’s account is out of ${kind.toUpperCase()}.`;
  if (kind === 'node') return 'WAX’s nodes are too busy to take the game’s transaction.';
  return OVERDRAWN.test(message)
    ? 'The game’s treasury needs refilling.'
    : `The chain refused the game’s transaction (${message}).`;
}
