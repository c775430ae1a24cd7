import { toDecimal } from '@bananas/domain/money/amount';
import { parseTypedAmount } from '@bananas/domain/money/typed-amount';
import { Card } from '@bananas/ui/layout/card';
import { TextField } from '@bananas/ui/controls/field';
import { Notice } from '@bananas/ui/feedback/notice';
import { Coins } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useId, useState } from 'react';
import { Wheel } from '../draw/wheel';
import styles from './game.module.css';
import { SpinButton } from './spin-button';
import type { Roulette } from '../draw/use-roulette';

export function TokenRoulette({ roulette }: { roulette: Roulette }): ReactNode {
  const [text, setText] = useState('100');
  const [error, setError] = useState<string>();

  const formId = useId();

  function spin(event: SyntheticEvent): void {
    event.preventDefault();
    const max = parseTypedAmount(text);
    if (max.units === undefined) setError(max.problem);
    else roulette.spin({ type: 'token', max: toDecimal(max.units) });
  }

  return (
    <Card title="Token Roulette" icon={<Coins />} className={styles.game}>
      <Wheel type="token" />
      <form id={formId} onSubmit={spin}>
        <TextField
          label="Most BANANAS to risk"
          hint="Draws any amount up to this, and never more than your wallet holds."
          inputMode="decimal"
          autoComplete="off"
          value={text}
          error={error}
          onChange={({ target }) => {
            setText(target.value);
            setError(undefined);
          }}
        />
      </form>
      <Notice tone="warning" title="Burns are irreversible">
        The tokens go to the null account, and nobody can bring them back.
      </Notice>
      <SpinButton roulette={roulette} type="token" form={formId}>
        Burn Random Tokens
      </SpinButton>
    </Card>
  );
}
