import { type ComponentProps, type ReactNode, useId } from 'react';
import { classNames } from '../class-names';
import styles from './field.module.css';

interface FieldProps {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: string | undefined;
  /** Stands beside the control, such as a Max button. */
  addon?: ReactNode;
  className?: string | undefined;
}

interface ControlProps {
  id: string;
  className: string | undefined;
  'aria-invalid': boolean;
  'aria-describedby': string;
}

type Controls = 'input' | 'textarea' | 'select';
type PropsOf<Tag extends Controls> = FieldProps & Omit<ComponentProps<Tag>, 'id'>;

function useField<Props extends FieldProps>(
  { label, hideLabel, hint, error, addon, className, ...rest }: Props,
  renderControl: (props: Omit<Props, keyof FieldProps> & ControlProps) => ReactNode,
): ReactNode {
  const id = useId();
  const notesId = `${id}-notes`;
  return (
    <div className={classNames(styles.field, className)}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : styles.label}>
        {label}
      </label>
      <div className={styles.line}>
        {renderControl({
          ...rest,
          id,
          className: styles.control,
          'aria-invalid': Boolean(error),
          'aria-describedby': notesId,
        })}
        {addon}
      </div>
      <div id={notesId} className={styles.notes}>
        {hint && <p>{hint}</p>}
        {error && (
          <p className={styles.error} role="alert">
            {error}
          </p>
        )}
      </div>
    </div>
  );
}

export function TextField(props: PropsOf<'input'>): ReactNode {
  return useField(props, (control) => <input {...control} />);
}

export function TextArea(props: PropsOf<'textarea'>): ReactNode {
  return useField(props, (control) => <textarea rows={6} {...control} />);
}

export function Select(props: PropsOf<'select'>): ReactNode {
  return useField(props, (control) => <select {...control} />);
}
