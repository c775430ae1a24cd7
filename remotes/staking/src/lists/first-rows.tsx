import { Link } from '@bananas/host';
import { buttonClass } from '@bananas/ui/controls/button';
import type { FirstRows } from '@bananas/ui/lists/virtual-grid';

/** The start of a list, over a link to the page that has all of it. With no `to`, the list is whole. */
export function firstRows(
  count: number,
  to: string | undefined,
  label: string,
): FirstRows | undefined {
  if (!to) return undefined;
  return {
    count,
    more: (
      <Link className={buttonClass({ variant: 'secondary', wide: true })} to={to}>
        {label}
      </Link>
    ),
  };
}
