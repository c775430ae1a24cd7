import { type RefObject, useEffect, useEffectEvent, useRef } from 'react';

interface GridKeys {
  grid: RefObject<HTMLElement | null>;
  /** Stands after the list, so that Tab need not pass through thousands of items. */
  exit: RefObject<HTMLElement | null>;
  columns: number;
  count: number;
  scrollToIndex: (index: number) => void;
}

/** Moves focus between the items of a virtual list, also to one that is not rendered yet. */
export function useGridKeys({ grid, exit, columns, count, scrollToIndex }: GridKeys): void {
  const wanted = useRef<number>(undefined);

  function focusWanted(): void {
    if (wanted.current === undefined) return;
    const cell = grid.current?.querySelector<HTMLElement>(
      `[aria-posinset="${wanted.current + 1}"]`,
    );
    if (!cell) return;
    wanted.current = undefined;
    const button = cell.querySelector<HTMLElement>('button:enabled');
    (button ?? cell.querySelector<HTMLElement>('a[href]') ?? cell).focus();
  }

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.key === 'Escape') exit.current?.focus();
    const cell = event.target instanceof Element ? event.target.closest('[aria-posinset]') : null;
    if (!cell || event.altKey || event.metaKey) return;
    const from = wanted.current ?? Number(cell.getAttribute('aria-posinset')) - 1;
    const targets: Record<string, number> = {
      ArrowLeft: from - 1,
      ArrowRight: from + 1,
      ArrowUp: from - columns,
      ArrowDown: from + columns,
      Home: 0,
      End: count - 1,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    if (target < 0) return;
    wanted.current = Math.min(target, count - 1);
    focusWanted();
    if (wanted.current !== undefined) scrollToIndex(wanted.current);
  });

  useEffect(focusWanted);
  useEffect(() => {
    const element = grid.current;
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    element?.addEventListener('keydown', listener);
    return () => element?.removeEventListener('keydown', listener);
  }, [grid]);
}
