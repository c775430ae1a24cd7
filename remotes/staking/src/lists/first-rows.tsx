import { Link } from '@bananas/host';
import { buttonClass } from '@bananas/ui/controls/button';
import type { FirstRows } from '@bananas/ui/lists/virtual-grid';

/** The start of a list, over a link to the page that has all of it. */
export function firstRows(count: number, to: string, label: string): FirstRows {
  return {
    count,
    more: (
      <Link className={buttonClass({ variant: 'secondary', wide: true })} to={to}>
        {label}
      </Link>
    ),
  };
}
