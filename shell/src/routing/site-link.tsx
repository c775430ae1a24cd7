import type { LinkProps } from '@bananas/host';
import type { MouseEvent, ReactNode } from 'react';
import { createPath, resolvePath, useLinkClickHandler, useLocation } from 'react-router';
import { notePlace } from './place';

const WHOLE_ADDRESS = /^([a-z][a-z0-9+.-]*:|\/\/)/i;

function InnerLink({ to, onClick, children, ...rest }: LinkProps): ReactNode {
  const href = createPath(resolvePath(to, useLocation().pathname));
  const follow = useLinkClickHandler(href, { target: rest.target });
  function handleClick(event: MouseEvent<HTMLAnchorElement>): void {
    onClick?.(event);
    if (event.defaultPrevented) return;
    notePlace();
    follow(event);
  }
  return (
    <a {...rest} href={href} onClick={handleClick}>
      {children}
    </a>
  );
}

/** The router's own `Link` would bring its code for data routes, which no page here has. */
export function SiteLink(props: LinkProps): ReactNode {
  const { to, children, ...rest } = props;
  if (!WHOLE_ADDRESS.test(to)) return <InnerLink {...props} />;
  return (
    <a {...rest} href={to}>
      {children}
    </a>
  );
}
