import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';

function createCache(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      // The views refresh by themselves, and a failure should show at once, offline too.
      queries: { retry: false, staleTime: 5_000, networkMode: 'always' },
      // A pause pressed offline must fail now, not fire by surprise when the network is back.
      mutations: { networkMode: 'always' },
    },
  });
}

/** A cache that ends with its user's visit, so the next to sign in sees nothing of it. */
export function PrivateCache({ children }: { children: ReactNode }): ReactNode {
  const [cache] = useState(createCache);
  useEffect(() => {
    const listening = new AbortController();
    for (const event of ['online', 'offline']) {
      window.addEventListener(event, () => void cache.invalidateQueries(), {
        signal: listening.signal,
      });
    }
    return () => listening.abort();
  }, [cache]);
  return <QueryClientProvider client={cache}>{children}</QueryClientProvider>;
}
