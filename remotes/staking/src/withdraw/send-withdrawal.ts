import { toDecimal } from '@bananas/domain/money/amount';
import { type Activity, sendActivity, toast, useActivity } from '@bananas/host';
import { WithdrawAnswer, withdrawalTitle } from '@bananas/domain/wire/withdraw';
import { verifyWallet } from '../wallet/verify-wallet';

const KIND = 'withdrawal';

/** Gives its record's id, unless the wallet would not prove its account. The host tells how it ends. */
export async function sendWithdrawal(account: string, units: bigint): Promise<string | undefined> {
  if (!(await verifyWallet())) return undefined;
  const { id, answer } = await sendActivity({
    kind: KIND,
    title: withdrawalTitle(units),
    name: 'withdraw',
    body: { waxTo: account, amount: toDecimal(units) },
    answer: WithdrawAnswer,
    nothingLost: 'Nothing left your balance.',
    resend: true,
  });
  if (answer?.status === 'pending') {
    const description = answer.notice ?? 'It goes out by itself, even if you close this page.';
    toast.info('Withdrawal queued', { description });
  } else if (answer) {
    toast.info(`Withdraw sent. Txid: ${answer.txid}`, {
      description: 'We will tell you when it is final.',
    });
  }
  return id;
}

export function useUnconfirmedWithdrawals(): Activity[] {
  return useActivity().filter(({ kind, state }) => kind === KIND && state === 'unconfirmed');
}
