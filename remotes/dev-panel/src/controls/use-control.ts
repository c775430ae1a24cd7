import { useEffect } from 'react';
import * as v from 'valibot';
import { ControlsAnswer, type ControlName } from '../../contract/admin';
import { isInDoubt, useAction } from '../api/use-action';

const Value = v.nullable(v.union([v.boolean(), v.string()]));
type Value = v.InferOutput<typeof Value>;

export interface Control {
  change: (value: Value, done: string) => void;
  /** Writes what the server holds once more, so that the press without an answer is refused. */
  takeBack: () => void;
  /** The last press, until the server has answered it or shows its value. */
  press: { state: 'waiting' | 'in_doubt'; since: number } | undefined;
}

/** `held` is the server's value, in the form that a write gives it. */
export function useControl(name: ControlName, held: Value, version: number): Control {
  const action = useAction('controls', ControlsAnswer);
  const { mutate, reset, variables, isPending, error, submittedAt: since } = action;
  const write = (value: Value, done: string, takesBack = false): void =>
    mutate({ body: { action: 'set_controls', [name]: value, based_on: version }, done, takesBack });

  const asked = v.parse(
    v.optional(Value),
    variables?.body.action === 'set_controls' ? variables.body[name] : undefined,
  );
  const isDoubted = isInDoubt(error);
  const hasLanded = isDoubted && !variables?.takesBack && asked === held;
  useEffect(() => {
    if (hasLanded) reset();
  }, [hasLanded, reset]);

  const state = isPending ? 'waiting' : 'in_doubt';
  return {
    change: write,
    takeBack: () => write(variables?.takesBack ? (asked ?? null) : held, 'Taken back', true),
    press: isPending || isDoubted ? { state, since } : undefined,
  };
}
