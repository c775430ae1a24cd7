import { formatAmount, toDecimal } from '@bananas/domain/money/amount';
import { parseTypedAmount } from '@bananas/domain/money/typed-amount';
import type { ControlsAnswer } from '../../contract/admin';
import { Button } from '@bananas/ui/controls/button';
import { TextField } from '@bananas/ui/controls/field';
import { Stack } from '@bananas/ui/layout/layout';
import { Progress } from '@bananas/ui/feedback/progress';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { UnansweredPress } from './unanswered-press';
import { useControl } from './use-control';

function asText(units: bigint | null): string | null {
  return units === null ? null : toDecimal(units);
}

export function CapForm({ controls }: { controls: ControlsAnswer }): ReactNode {
  const { daily_withdrawal_cap_units: cap, withdrawn_units: withdrawn } = controls;
  // What was typed over an older cap gives way to the new one.
  const [draft, setDraft] = useState<{ over: bigint | null; text: string }>();
  if (draft && draft.over !== cap) setDraft(undefined);
  const text = draft?.text ?? (cap === null ? '' : formatAmount(cap).replaceAll(',', ''));
  const [error, setError] = useState<string>();
  const control = useControl('daily_withdrawal_cap', asText(cap), controls.version);

  function save(units: bigint | null): void {
    const done =
      units === null ? 'Daily cap removed' : `Daily cap set to ${formatAmount(units)} BANANAS`;
    control.change(asText(units), done);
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
          onChange={({ target }) => setDraft({ over: cap, text: target.value })}
          addon={
            <Button type="submit" busy={control.press?.state === 'waiting'}>
              Save
            </Button>
          }
        />
        <UnansweredPress {...control} />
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
