import { parseInput } from '@bananas/backend/input/parse-input';
import { readBalance } from '@bananas/backend/ledger/ledger';
import { grant } from '@bananas/backend/operator/grant';
import { CodedError } from '@bananas/domain/errors';
import { formatAmount, toDecimal } from '@bananas/domain/money/amount';
import { parseTypedAmount } from '@bananas/domain/money/typed-amount';
import { readTypedAccount } from '@bananas/domain/text/typed-account';
import { Grant } from '@bananas/domain/wire/grant';
import { type BackendOptions, withBackend } from '../with-backend';

export async function runGrant(
  typedAccount: string,
  typedAmount: string,
  { id, reason, ...options }: BackendOptions & Pick<Grant, 'id' | 'reason'>,
): Promise<void> {
  const { account, problem: badAccount } = readTypedAccount(typedAccount);
  if (account === undefined) throw new CodedError('bad_option', badAccount);
  const { units, problem: badAmount } = parseTypedAmount(typedAmount);
  if (units === undefined) throw new CodedError('bad_option', badAmount);
  const asked = parseInput(Grant, { id, account, amount: toDecimal(units), reason });

  await withBackend(options, async (deps) => {
    const what = `${formatAmount(units)} BANANAS to ${account}`;
    console.log(
      (await grant(deps, asked))
        ? `Granted ${what}.`
        : `The grant "${asked.id}" has already given ${what}. Nothing more was credited.`,
    );
    const balance = formatAmount(await readBalance(deps.db, account));
    console.log(`The off-chain balance of ${account} is ${balance} BANANAS.`);
  });
}
