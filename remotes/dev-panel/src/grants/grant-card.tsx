import { parseTypedAmount } from '@bananas/domain/money/typed-amount';
import { readTypedAccount } from '@bananas/domain/text/typed-account';
import { type Grant, MAX_REASON } from '@bananas/domain/wire/grant';
import { Button } from '@bananas/ui/controls/button';
import { TextField } from '@bananas/ui/controls/field';
import { Card } from '@bananas/ui/layout/card';
import { Columns, Row, Stack } from '@bananas/ui/layout/layout';
import { Gift } from 'lucide-react';
import { type ChangeEvent, type ReactNode, type SyntheticEvent, useState } from 'react';
import { GrantDialog } from './grant-dialog';

const EMPTY = { account: '', amount: '', reason: '' };
type Typed = typeof EMPTY;

export function GrantCard(): ReactNode {
  const [typed, setTyped] = useState(EMPTY);
  const [problems, setProblems] = useState<Partial<Record<keyof Typed, string | undefined>>>({});
  const [asked, setAsked] = useState<Grant>();
  // It changes only once a grant is known to be made, so sending again after no answer cannot pay twice.
  const [id, setId] = useState(() => crypto.randomUUID());

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    const { account, problem: badAccount } = readTypedAccount(typed.account);
    const { units: amount, problem: badAmount } = parseTypedAmount(typed.amount);
    const reason = typed.reason.trim();
    const badReason =
      reason.length > MAX_REASON ? `Use at most ${MAX_REASON} characters.` : undefined;
    setProblems({
      account: badAccount,
      amount: badAmount,
      reason: reason ? badReason : 'Give a reason.',
    });
    if (account && amount && reason && !badReason) setAsked({ id, account, amount, reason });
  }

  function finish(): void {
    setAsked(undefined);
    setTyped(EMPTY);
    setId(crypto.randomUUID());
  }

  const field = (name: keyof Typed) => ({
    value: typed[name],
    error: problems[name],
    autoComplete: 'off',
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) =>
      setTyped({ ...typed, [name]: target.value }),
  });

  return (
    <Card title="Grant BANANAS" icon={<Gift />}>
      <form onSubmit={submit}>
        <Stack>
          <Columns min={200} gap={3}>
            <TextField
              label="Collector"
              placeholder="example.wam"
              autoCapitalize="none"
              spellCheck={false}
              {...field('account')}
            />
            <TextField label="Amount to grant" inputMode="decimal" {...field('amount')} />
          </Columns>
          <TextField
            label="Reason"
            hint="The collector reads it in their history."
            {...field('reason')}
          />
          <Row>
            <Button type="submit">Review the grant</Button>
          </Row>
        </Stack>
      </form>
      {asked && (
        <GrantDialog
          grant={asked}
          onClose={() => setAsked(undefined)}
          onMade={finish}
          onIdTaken={() => setId(crypto.randomUUID())}
        />
      )}
    </Card>
  );
}
