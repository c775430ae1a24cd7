import { toDecimal } from '@bananas/domain/amount';
import { errorCode, errorMessage, hasPassingStatus } from '@bananas/domain/errors';
import { WithdrawAnswer } from '@bananas/domain/wire/withdraw';
import { callFunction } from '@bananas/host';

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 15_000;

/** The server gives these only when nothing was, or ever will be, paid under this `request_id`. */
const REFUSALS: readonly unknown[] = [
  'amount_too_small',
  'insufficient_balance',
  'daily_cap',
  'withdrawals_paused',
  'signing_stopped',
  'withdrawal_refunded',
];

export type WithdrawalState =
  | { state: 'sent'; txid: string }
  /** Debited, and waiting for the chain. */
  | { state: 'queued'; notice: string | null }
  /** No telling whether it arrived, so it is asked again. */
  | { state: 'unanswered' }
  | { state: 'refused'; reason: string }
  /** No telling whether it arrived, and asking again would not help. */
  | { state: 'unconfirmed'; reason: string };

function readFailure(error: unknown): WithdrawalState {
  const code = errorCode(error);
  const reason = errorMessage(error, 'Withdraw failed');
  if (REFUSALS.includes(code)) return { state: 'refused', reason };
  const isLost = hasPassingStatus(error) || code === 'unreachable' || code === 'bad_answer';
  if (isLost) return { state: 'unanswered' };
  return { state: 'unconfirmed', reason };
}

async function ask(body: Record<string, string>): Promise<WithdrawalState> {
  try {
    const answer = await callFunction('withdraw', { body, auth: 'wallet', answer: WithdrawAnswer });
    return answer.status === 'pending'
      ? { state: 'queued', notice: answer.notice }
      : { state: 'sent', txid: answer.txid };
  } catch (error) {
    return readFailure(error);
  }
}

/** Asks under one `request_id` until the outcome is known, and tells each change of state. */
export async function followWithdrawal(
  account: string,
  units: bigint,
  { onChange, stopped }: { onChange: (state: WithdrawalState) => void; stopped: () => boolean },
): Promise<void> {
  const body = { waxTo: account, amount: toDecimal(units), request_id: crypto.randomUUID() };
  let last: WithdrawalState['state'] | undefined;
  for (let wait = FIRST_WAIT_MS; !stopped(); wait = Math.min(wait * 2, LONGEST_WAIT_MS)) {
    const next = await ask(body);
    const unfinished = next.state === 'queued' || next.state === 'unanswered';
    // Once it is known to be queued, a lost reply is no news.
    if (!stopped() && !(unfinished && (last === 'queued' || last === next.state))) {
      last = next.state;
      onChange(next);
    }
    if (!unfinished) return;
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}
