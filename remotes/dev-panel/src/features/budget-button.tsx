import { formatAmount, toDecimal } from '@bananas/domain/money/amount';
import { parseTypedAmountOrZero } from '@bananas/domain/money/typed-amount';
import type { Feature } from '@bananas/domain/wire/operator';
import { Button } from '@bananas/ui/controls/button';
import { TextField } from '@bananas/ui/controls/field';
import { Dialog } from '@bananas/ui/layout/dialog';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { ControlsAnswer } from '../../contract/admin';
import { useAction } from '../api/use-action';

export function BudgetButton({
  feature,
  version,
}: {
  feature: Feature;
  version: number;
}): ReactNode {
  const { name, budget_units: budget, credited_units: credited } = feature;
  const [draft, setDraft] = useState<{ text: string; problem?: string }>();
  const { mutate, isPending } = useAction('controls', ControlsAnswer);

  function save(event: SyntheticEvent, text: string): void {
    event.preventDefault();
    const { units, problem } = parseTypedAmountOrZero(text);
    if (units === undefined) return setDraft({ text, problem });
    mutate(
      {
        body: { action: 'set_budget', feature: name, amount: toDecimal(units), based_on: version },
        done: `The budget of ${name} is ${formatAmount(units)} BANANAS`,
      },
      { onSuccess: () => setDraft(undefined) },
    );
  }

  return (
    <>
      <Button
        variant="secondary"
        size="small"
        aria-label={`Set budget of ${name}`}
        onClick={() => setDraft({ text: formatAmount(budget).replaceAll(',', '') })}
      >
        Set budget
      </Button>
      {draft && (
        <Dialog title={`The budget of ${name}`} onClose={() => setDraft(undefined)}>
          <form onSubmit={(event) => save(event, draft.text)}>
            <TextField
              label="Budget in BANANAS"
              hint={`It includes the ${formatAmount(credited)} credited so far. 0 stops all its credits.`}
              inputMode="decimal"
              value={draft.text}
              error={draft.problem}
              onChange={({ target }) => setDraft({ text: target.value })}
              addon={
                <Button type="submit" busy={isPending}>
                  Save
                </Button>
              }
            />
          </form>
        </Dialog>
      )}
    </>
  );
}
