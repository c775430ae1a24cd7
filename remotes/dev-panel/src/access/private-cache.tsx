import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';

/** A cache that ends with its user's visit, so the next to sign in sees nothing of it. */
export function PrivateCache({ children }: { children: ReactNode }): ReactNode {
  // The views refresh by themselves, and a failure should show at once.
  const [cache] = useState(
    () => new QueryClient({ defaultOptions: { queries: { retry: false, staleTime: 5_000 } } }),
  );
  return <QueryClientProvider client={cache}>{children}</QueryClientProvider>;
}
