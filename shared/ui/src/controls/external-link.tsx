import { ArrowUpRight } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

/** Opens in a new tab, and shows so. */
export function ExternalLink({ children, ...rest }: ComponentProps<'a'>): ReactNode {
  return (
    <a target="_blank" rel="noopener noreferrer" {...rest}>
      {children}
      <ArrowUpRight />
    </a>
  );
}
