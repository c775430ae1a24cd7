import { Link } from '@bananas/host';
import { buttonClass } from '@bananas/ui/controls/button';
import type { ReactNode } from 'react';
import { Mishap } from './mishap';

export function NotFoundPage(): ReactNode {
  return (
    <Mishap
      title="Oops! Page not found"
      action={
        <Link className={buttonClass({ size: 'large' })} to="/">
          Return to Home
        </Link>
      }
    >
      404: you slipped on a peel. Nothing grows at this address.
    </Mishap>
  );
}
