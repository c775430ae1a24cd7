import { type ReactNode, useLayoutEffect, useRef } from 'react';
import styles from './dock.module.css';

/**
 * Stays at the foot of the screen while its parent is in view, and takes its own space at the
 * parent's end. Toasts and focused controls keep clear of it through `--dock-height`.
 */
export function Dock({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const dock = ref.current;
    if (!dock) return undefined;
    const { style } = document.documentElement;
    const observer = new ResizeObserver(() =>
      style.setProperty('--dock-height', `${dock.offsetHeight + 8}px`),
    );
    observer.observe(dock);
    return () => {
      observer.disconnect();
      style.removeProperty('--dock-height');
    };
  }, []);

  return (
    <section ref={ref} className={styles.dock} aria-label={label} data-surface="light">
      {children}
    </section>
  );
}
