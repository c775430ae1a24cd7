import { type ComponentProps, type ReactNode, useId } from 'react';
import styles from './choice.module.css';

interface ChoiceProps extends Omit<ComponentProps<'input'>, 'id' | 'className'> {
  label: ReactNode;
  hint?: ReactNode;
}

function Choice({ label, hint, ...input }: ChoiceProps): ReactNode {
  const id = useId();
  return (
    <div className={styles.choice}>
      <input id={id} aria-describedby={hint ? `${id}-hint` : undefined} {...input} />
      <label htmlFor={id}>{label}</label>
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function Checkbox(props: ChoiceProps): ReactNode {
  return <Choice type="checkbox" {...props} />;
}

export function Switch(props: ChoiceProps & { checked: boolean }): ReactNode {
  return <Choice type="checkbox" role="switch" aria-checked={props.checked} {...props} />;
}

interface RadioGroupProps<Value extends string> {
  label: string;
  options: readonly { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

export function RadioGroup<Value extends string>({
  label,
  options,
  value,
  onChange,
}: RadioGroupProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className={styles.group}>
      <legend>{label}</legend>
      {options.map((option) => (
        <Choice
          key={option.value}
          type="radio"
          name={name}
          checked={option.value === value}
          onChange={() => onChange(option.value)}
          {...option}
        />
      ))}
    </fieldset>
  );
}
