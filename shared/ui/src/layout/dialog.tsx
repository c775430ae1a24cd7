import { X } from 'lucide-react';
import { type ReactNode, useEffectEvent, useId, useLayoutEffect, useRef } from 'react';
import styles from './dialog.module.css';

interface DialogProps {
  title: ReactNode;
  /** Called for the close button, Escape and a click on the backdrop. It must unmount the dialog. */
  onClose: () => void;
  /** Buttons along the bottom. */
  actions?: ReactNode;
  children?: ReactNode;
}

/** A modal that is open for as long as it is rendered. */
export function Dialog({ title, onClose, actions, children }: DialogProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const dismiss = useEffectEvent(onClose);

  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    // Selecting text and letting go outside also clicks the backdrop, so the press must start there.
    let pressedBackdrop = false;
    dialog.addEventListener('mousedown', ({ target }) => (pressedBackdrop = target === dialog), {
      signal,
    });
    dialog.addEventListener(
      'click',
      ({ target }) => pressedBackdrop && target === dialog && dismiss(),
      { signal },
    );
    const escape = (): void => {
      listening.abort();
      dismiss();
    };
    // `close` comes a frame after Escape, and would undo a press that opened the dialog again in
    // between. `cancel` comes at once, but some browsers leave it out if nothing has been pressed.
    dialog.addEventListener('cancel', ({ target }) => target === dialog && escape(), { signal });
    dialog.addEventListener('close', () => dialog.open || escape(), { signal });
    dialog.showModal();
    return () => {
      listening.abort();
      // Closing before removal is what makes the browser give focus back.
      dialog.close();
    };
  }, []);

  return (
    <dialog ref={ref} className={styles.dialog} aria-labelledby={titleId} data-surface="light">
      <div className={styles.header}>
        <h2 id={titleId}>{title}</h2>
        <button type="button" className={styles.close} aria-label="Close" onClick={onClose}>
          <X />
        </button>
      </div>
      <div className={styles.body}>
        {children}
        {actions && <div className={styles.actions}>{actions}</div>}
      </div>
    </dialog>
  );
}
