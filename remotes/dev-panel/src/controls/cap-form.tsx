import { formatAmount, toDecimal } from '@bananas/domain/money/amount';
import { parseTypedAmount } from '@bananas/domain/money/typed-amount';
import { ControlsAnswer } from '../../contract/admin';
import { Button } from '@bananas/ui/controls/button';
import { TextField } from '@bananas/ui/controls/field';
import { Stack } from '@bananas/ui/layout/layout';
import { Progress } from '@bananas/ui/feedback/progress';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { useAction } from '../api/use-action';

export function CapForm({ controls }: { controls: ControlsAnswer }): ReactNode {
  const { daily_withdrawal_cap_units: cap, withdrawn_units: withdrawn } = controls;
  const [text, setText] = useState(cap === null ? '' : formatAmount(cap).replaceAll(',', ''));
  const [error, setError] = useState<string>();
  const { mutate, isPending } = useAction('controls', ControlsAnswer);

  function save(units: bigint | null): void {
    const daily_withdrawal_cap = units === null ? null : toDecimal(units);
    const done =
      units === null ? 'Daily cap removed' : `Daily cap set to ${formatAmount(units)} BANANAS`;
    mutate({ body: { action: 'set_controls', daily_withdrawal_cap }, done });
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    const typed = text.trim() ? parseTypedAmount(text) : undefined;
    setError(typed?.problem);
    if (!typed?.problem) save(typed?.units ?? null);
  }

  return (
    <form onSubmit={submit}>
      <Stack>
        <TextField
          label="Daily withdrawal cap"
          hint="BANANAS that everyone together may withdraw in any 24 hours. Empty for no cap."
          placeholder="No cap"
          inputMode="decimal"
          value={text}
          error={error}
          onChange={({ target }) => setText(target.value)}
          addon={
            <Button type="submit" busy={isPending}>
              Save
            </Button>
          }
        />
        {cap === null ? (
          <p>Withdrawn in 24 hours: {formatAmount(withdrawn, 2)}</p>
        ) : (
          <Progress
            label="Withdrawn in 24 hours"
            value={controls.withdrawn}
            max={controls.daily_withdrawal_cap || 1}
            detail={`${formatAmount(withdrawn, 2)} of ${formatAmount(cap, 2)}`}
          />
        )}
      </Stack>
    </form>
  );
}
