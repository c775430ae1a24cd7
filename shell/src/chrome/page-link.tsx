import { Link } from '@bananas/host';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';

/** A link that is marked while its page is open. */
export function PageLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  const { pathname } = useLocation();
  const isOpen = pathname === to || pathname.startsWith(`${to}/`);
  return (
    <Link to={to} aria-current={isOpen ? 'page' : undefined}>
      {children}
    </Link>
  );
}
