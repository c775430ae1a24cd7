import { type RefObject, useLayoutEffect, useState } from 'react';

export const GAP = 12;

interface GridPlace {
  columns: number;
  /** From the top of the document. */
  top: number;
}

/** Where a grid is and how many columns fit, kept current as the page around it grows or shrinks. */
export function useGridPlace(
  grid: RefObject<HTMLElement | null>,
  minColumnWidth: number,
): GridPlace {
  const [columns, setColumns] = useState(1);
  const [top, setTop] = useState(0);

  useLayoutEffect(() => {
    const element = grid.current;
    if (!element) return undefined;
    const measure = (): void => {
      // Larger text needs wider columns.
      const textScale = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16 || 1;
      const fitting = (element.clientWidth + GAP) / (minColumnWidth * textScale + GAP);
      setColumns(Math.max(1, Math.floor(fitting)));
      setTop(Math.round(element.getBoundingClientRect().top + window.scrollY));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    observer.observe(document.body);
    measure();
    return () => observer.disconnect();
  }, [grid, minColumnWidth]);
  return { columns, top };
}
