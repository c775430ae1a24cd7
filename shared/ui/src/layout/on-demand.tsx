import { type ComponentType, createElement, type ReactNode, useEffect, useState } from 'react';
import { ErrorState, LoadingState } from '../feedback/states';
import { Dialog } from './dialog';

type OnDemand<Props> = ComponentType<Props> & {
  /** Fetches its code before it is shown. A failure is left for the showing to report. */
  preload: () => void;
};

/**
 * A component whose code is fetched when it is first shown. Unlike with `lazy`, a failure stays in
 * its own place, keeps all the state around it, and can be tried again. It also shows
 * at once, where React keeps the fallback of `Suspense` up for 300 ms.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  frame: (waiting: ReactNode, props: Props) => ReactNode = (waiting) => waiting,
): OnDemand<Props> {
  const code: { component?: ComponentType<Props> } = {};
  const fetchCode = async (): Promise<void> => {
    code.component ??= await load();
  };

  function Part(props: Props): ReactNode {
    const [state, setState] = useState(code.component ? 'ready' : 'loading');
    useEffect(() => {
      if (state !== 'loading') return;
      fetchCode().then(
        () => setState('ready'),
        () => setState('failed'),
      );
    }, [state]);

    if (state === 'ready' && code.component) return createElement(code.component, props);
    if (state === 'loading') return frame(<LoadingState>Loading…</LoadingState>, props);
    return frame(
      <ErrorState title="This could not be loaded" onRetry={() => setState('loading')}>
        Nothing is lost. Check your connection and try again. If that does not help, the site may
        have been updated: reload the page.
      </ErrorState>,
      props,
    );
  }
  return Object.assign(Part, { preload: () => void fetchCode().catch(() => {}) });
}

/** A dialog that opens at once, under `title`, and is filled when its code has come. */
export function dialogOnDemand<Props extends { onClose: () => void }>(
  title: string,
  load: () => Promise<ComponentType<Props>>,
): OnDemand<Props> {
  return onDemand(load, (waiting, { onClose }) => (
    <Dialog title={title} onClose={onClose}>
      {waiting}
    </Dialog>
  ));
}
