import type { RejectionKind } from '@bananas/clients/chain/send-transaction';
import { Refusal } from '../http/refusal';

const ADVICE: Partial<Record<RejectionKind, [code: string, message: string]>> = {
  cpu: ['out_of_cpu', 'Your account is out of CPU. Stake or power up WAX for CPU, then try again.'],
  ram: [
    'out_of_ram',
    'Your account is out of RAM. Buy a little RAM in your wallet, then try again.',
  ],
  expired: ['transaction_expired', 'The transaction expired before it was sent. Sign it again.'],
  auth: [
    'bad_signature',
    'The chain did not accept the signature. Reconnect your wallet and try again.',
  ],
};

interface Rejection {
  kind: RejectionKind;
  message: string;
}

const OVERDRAWN = /overdrawn|no balance/i;

/** A node's refusal of a collector's own transaction, as a sentence that they can act on. */
export function explainRejection(rejection: Rejection): Refusal {
  const advice = ADVICE[rejection.kind];
  if (advice) return new Refusal(400, ...advice);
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
  return OVERDRAWN.test(message)
    ? 'The game’s treasury needs refilling.'
    : `The chain refused the game’s transaction (${message}).`;
}
