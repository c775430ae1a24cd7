import { Link, type LinkProps } from '@bananas/host';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';

export function isOpenAt(to: string, pathname: string): boolean {
  return pathname === to || pathname.startsWith(`${to}/`);
}

/** A link that is marked while its page is open. */
export function PageLink(props: LinkProps): ReactNode {
  const isOpen = isOpenAt(props.to, useLocation().pathname);
  return <Link {...props} aria-current={isOpen ? 'page' : undefined} />;
}
